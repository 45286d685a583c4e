import { useSearch } from '@tanstack/react-router';
import { DraftGroups } from '../features/drafts/draft-groups.tsx';
import { SymbolFilter } from '../finance/symbol-filter.tsx';
import { FilterControl } from '../ui/filter-control.tsx';
import { Page } from '../ui/page.tsx';
import { useSetSearch } from '../ui/url-state.ts';

export default function Drafts() {
  const { platform } = useSearch({ from: '/drafts' });
  const setSearch = useSetSearch();
  const filters = (
    <>
      <FilterControl
        label="Platform"
        choices={[
          { value: 'X', label: 'X' },
          { value: 'LINKEDIN', label: 'LinkedIn' },
        ]}
        value={platform}
        onChange={(chosen) => void setSearch({ platform: chosen })}
      />
      <SymbolFilter />
    </>
  );
  return (
    <Page
      title="Drafts"
      lead="Parody posts about each move. Nothing is posted for you: check the figures, then copy."
      actions={filters}
    >
      <DraftGroups platform={platform} />
    </Page>
  );
}
