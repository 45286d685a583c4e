import { errorText } from '../../api/error-text.ts';
import { useTradesImportUndoMutation, type ImportRowFragment } from '../../api/generated.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { tradesText } from './import-words.ts';
import classes from './imports.module.css';

/** With what it removed, in words. */
export type OnUndone = (id: string, outcome: string) => void;

export function UndoButton({ row, onUndone }: { row: ImportRowFragment; onUndone: OnUndone }) {
  const [, undo] = useTradesImportUndoMutation();

  async function confirm() {
    const { data, error } = await undo({ id: row.id });
    const result = data?.tradesImportUndo;
    if (result?.__typename !== 'TradeImportDeletion') return result?.message ?? errorText(error);
    const kept =
      result.kept > 0 ? ` Kept ${tradesText(result.kept)} that another import holds too.` : '';
    onUndone(row.id, `Removed ${tradesText(result.removed)} of ${row.fileName}.${kept}`);
    return null;
  }

  return (
    <ConfirmButton
      label="Undo"
      question="Undo this import?"
      confirm="Undo the import"
      onConfirm={confirm}
    >
      The trades from <span className={classes.text}>{row.fileName}</span> leave your record, with
      your notes and corrections on them. Those that another import holds too will stay.
    </ConfirmButton>
  );
}
