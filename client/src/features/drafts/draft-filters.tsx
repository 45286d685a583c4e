import { Group, NativeSelect } from '@mantine/core';
import { useFeedRevision } from '../../api/feed.tsx';
import { useDraftFiltersQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { PLATFORMS } from '../../finance/platforms.ts';
import { SymbolFilter } from '../../finance/symbol-filter.tsx';
import { choicesOf, FilterControl } from '../../ui/filter-control.tsx';
import { STATUSES } from './draft-words.ts';
import classes from './drafts.module.css';
import { useDraftFilter } from './use-draft-filter.ts';

const COUNTS = { PENDING: 'pending', APPROVED: 'approved', DECLINED: 'declined' } as const;

export function DraftFilters() {
  const { filter, change } = useDraftFilter();
  const { status, ...variables } = filter;
  const [{ data }] = useRefresh(
    useDraftFiltersQuery({ variables }),
    useFeedRevision('DRAFT', 'NEWSROOM'),
  );
  return (
    <Group gap="xs" className={classes.filters}>
      <FilterControl
        label="Status"
        choices={choicesOf(STATUSES).map(({ value, label }) => ({
          value,
          label: data ? `${label} ${data.draftCounts[COUNTS[value]]}` : label,
        }))}
        value={status}
        onChange={(chosen) => change({ status: chosen })}
      />
      <FilterControl
        label="Platform"
        choices={choicesOf(PLATFORMS)}
        value={filter.platform}
        onChange={(platform) => change({ platform })}
      />
      <NativeSelect
        aria-label="Persona"
        w={160}
        data={[
          { value: '', label: 'All personas' },
          ...(data?.personas ?? []).map(({ key, name }) => ({ value: key, label: name })),
        ]}
        value={filter.persona ?? ''}
        onChange={({ currentTarget }) => change({ persona: currentTarget.value || undefined })}
      />
      <SymbolFilter />
    </Group>
  );
}
