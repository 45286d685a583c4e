import { Box, SegmentedControl } from '@mantine/core';
import { useFeedRevision } from '../../api/feed.tsx';
import { useRecordSizesQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { quantityText } from '../../finance/numbers.tsx';
import { choicesOf } from '../../ui/filter-control.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { RECORDS, useRecordKind } from './records.ts';

export function RecordChoice() {
  const setSearch = useSetSearch();
  const [{ data }] = useRefresh(useRecordSizesQuery(), useFeedRevision('DECISION'));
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
        value={useRecordKind()}
        onChange={(record) => void setSearch({ record, after: undefined }, { push: true })}
      />
    </Box>
  );
}
