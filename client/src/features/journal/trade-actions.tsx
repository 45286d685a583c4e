import { Button, Group, Text } from '@mantine/core';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { errorText } from '../../api/error-text.ts';
import { useTradeDeleteMutation, type TradeDetailFragment } from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { colorOf } from '../../ui/theme.ts';
import { correctionsOf, draftOf, type TradeDraft } from './trade-draft.ts';
import { TradeForm, type Book } from './trade-form.tsx';
import { useTradeEdit } from './use-trade-edit.ts';

interface Props {
  trade: TradeDetailFragment;
  book: Book;
  onDeleted: () => void;
}

type StepProps = Props & { onClose: () => void };

function Correction({ trade, book, onClose }: StepProps) {
  const { edit, busy, problem } = useTradeEdit(trade.id);
  const [before] = useState(() => draftOf(trade, book.timeZone));

  async function save(draft: TradeDraft) {
    if (await edit(correctionsOf(before, draft, book.timeZone), 'The trade was corrected'))
      onClose();
  }

  return (
    <TradeForm
      book={book}
      initial={before}
      action="Save the correction"
      busy={busy}
      problem={problem}
      onSubmit={(draft) => void save(draft)}
      onCancel={onClose}
    />
  );
}

function Deletion({ trade, onClose, onDeleted }: StepProps) {
  const [{ fetching }, deleteTrade] = useTradeDeleteMutation();
  const [problem, setProblem] = useState<string | null>(null);

  async function confirm() {
    const { data, error } = await deleteTrade({ id: trade.id });
    const result = data?.result;
    // One that is already gone was deleted in another tab.
    if (result?.__typename === 'TradeDeletion' || result?.__typename === 'NotFoundError') {
      announce('The trade was deleted');
      return onDeleted();
    }
    const message = result?.message ?? errorText(error);
    setProblem(message);
    announce(message);
  }

  return (
    <>
      <Text size="sm">
        Delete this trade, with its note? The results that follow from it are worked out again.{' '}
        {trade.source === 'IMPORTED'
          ? 'Importing its file again brings it back.'
          : 'This cannot be undone.'}
      </Text>
      {problem && <Notice kind="failure">{problem}</Notice>}
      <Group gap="xs" mt="xs">
        <Button variant="default" size="xs" data-autofocus onClick={onClose}>
          Keep it
        </Button>
        <BusyButton c={colorOf('loss')} busy={fetching} onClick={() => void confirm()}>
          Delete
        </BusyButton>
      </Group>
    </>
  );
}

function reveal(step: HTMLDivElement | null): void {
  step?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  step?.scrollIntoView({ block: 'nearest' });
}

/** Correcting and deleting, each in place of the two buttons. */
export function TradeActions(props: Props) {
  const [step, setStep] = useState<'correct' | 'delete' | null>(null);
  const first = useRef<HTMLButtonElement>(null);

  function close() {
    flushSync(() => setStep(null));
    first.current?.focus();
  }

  if (step) {
    const Step = step === 'correct' ? Correction : Deletion;
    return (
      <div ref={reveal}>
        <Step {...props} onClose={close} />
      </div>
    );
  }
  return (
    <Group gap="xs">
      <Button ref={first} variant="default" size="xs" onClick={() => setStep('correct')}>
        Correct…
      </Button>
      <Button variant="default" size="xs" onClick={() => setStep('delete')}>
        Delete…
      </Button>
    </Group>
  );
}
