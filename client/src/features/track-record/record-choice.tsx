import { Box, SegmentedControl } from '@mantine/core';
import type { RecordKind } from '../../api/generated.ts';
import { quantityText } from '../../finance/numbers.tsx';
import { choicesOf } from '../../ui/filter-control.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { RECORDS, useRecordSizes } from './records.ts';

export function RecordChoice({ chosen }: { chosen: RecordKind }) {
  const setSearch = useSetSearch();
  const [{ data }] = useRecordSizes();
  const choices = choicesOf(RECORDS).map(({ value, label }) => {
    const size = data?.[value].totalCount;
    return { value, label: size ? `${label} (${quantityText(size)})` : label };
  });
  return (
    <Box maw="calc(100vw - 2rem)" style={{ overflowX: 'auto' }}>
      <SegmentedControl
        aria-label="Record"
        size="xs"
        data={choices}
        value={chosen}
        onChange={(record) => void setSearch({ record, after: undefined }, { push: true })}
      />
    </Box>
  );
}
