import { useSearch } from '@tanstack/react-router';
import { RunTable } from '../features/run-list/run-table.tsx';
import { FilterControl } from '../ui/filter-control.tsx';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';
import { useSetSearch } from '../ui/url-state.ts';

const PAGE_SIZE = 20;

export default function Runs() {
  const { kind } = useSearch({ from: '/runs' });
  const setSearch = useSetSearch();
  const filter = (
    <FilterControl
      label="Kind of run"
      choices={[
        { value: 'ANALYZE', label: 'Decisions' },
        { value: 'EXPLAIN', label: 'Moves' },
      ]}
      value={kind}
      onChange={(chosen) => void setSearch({ kind: chosen, after: undefined })}
    />
  );
  return (
    <Page title="Runs" lead="All that you have asked, newest first." actions={filter}>
      <Panel title="Your runs" untitled>
        <RunTable size={PAGE_SIZE} kind={kind} />
      </Panel>
    </Page>
  );
}
