import { NativeSelect, SimpleGrid } from '@mantine/core';
import type { ColumnChoiceInput, ImportPreviewFragment } from '../../api/generated.ts';
import { ROLES } from './import-words.ts';

const OPTIONS = [{ value: '', label: 'Not used' }, ...ROLES];
const ONE_LINE = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' } as const;

interface Props extends Pick<ImportPreviewFragment, 'headers' | 'sampleRows'> {
  columns: ColumnChoiceInput[];
  onChange: (columns: ColumnChoiceInput[]) => void;
}

/** Each column with its first values. Giving one a role takes it from any other, except that of a fee. */
export function ColumnMapping({ headers, sampleRows, columns, onChange }: Props) {
  function assign(column: number, value: string) {
    const role = ROLES.find((each) => each.value === value)?.value;
    const others = columns
      .filter((other) => other.column !== column && (other.role !== role || role === 'FEE'))
      .map((other) => ({ role: other.role, column: other.column }));
    onChange(role ? [...others, { role, column }] : others);
  }
  return (
    <SimpleGrid
      component="fieldset"
      aria-label="Columns"
      cols={{ base: 2, sm: 3, lg: 5 }}
      m={0}
      p={0}
      bd={0}
      miw={0}
    >
      {headers.map((header, column) => (
        <NativeSelect
          key={column}
          label={header || `Column ${column + 1}`}
          description={
            sampleRows
              .flatMap((row) => row[column] || [])
              .slice(0, 3)
              .join(' · ') || 'Empty'
          }
          styles={{ label: { ...ONE_LINE, display: 'block' }, description: ONE_LINE }}
          data={OPTIONS}
          value={columns.find((each) => each.column === column)?.role ?? ''}
          onChange={({ target }) => assign(column, target.value)}
        />
      ))}
    </SimpleGrid>
  );
}
