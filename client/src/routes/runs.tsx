import { HistoryFilters } from '../features/run-list/history-filters.tsx';
import { RunHistory } from '../features/run-list/run-history.tsx';
import { RunsCsv } from '../features/run-list/runs-csv.tsx';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';

export default function Runs() {
  return (
    <Page
      title="Runs"
      lead="Each analysis and explanation that you asked for, with its result."
      actions={<RunsCsv />}
    >
      <Panel title="Your runs" untitled>
        <HistoryFilters />
        <RunHistory />
      </Panel>
    </Page>
  );
}
