import { IconZoomQuestion } from '@tabler/icons-react';
import { useParams, useSearch } from '@tanstack/react-router';
import type { RunDetailFragment } from '../api/generated.ts';
import { CoachingPanel } from '../features/coaching/coaching-panel.tsx';
import { Facts } from '../features/decisions/facts.tsx';
import { AnalystReports, Debate } from '../features/decisions/research.tsx';
import { Verdict } from '../features/decisions/verdict.tsx';
import { DraftsPanel } from '../features/drafts/drafts-panel.tsx';
import { Evidence } from '../features/moves/evidence.tsx';
import { MoveSummary } from '../features/moves/move-summary.tsx';
import { ProgressPanel } from '../features/runs/progress-panel.tsx';
import { RunPage } from '../features/runs/run-page.tsx';
import { shareOf } from '../features/runs/steps.ts';
import { SymbolPicker } from '../features/runs/symbol-picker.tsx';
import { useLiveRun } from '../features/runs/use-live-run.ts';
import { Empty } from '../ui/empty.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';

interface Props {
  run: RunDetailFragment;
  symbol: string;
}

function Analysis({ run, symbol }: Props) {
  const { decision, failure, steps, reports, facts } = shareOf(run, symbol);
  return (
    <>
      <SymbolPicker run={run} chosen={symbol} />
      {failure !== null && (
        <Notice kind="failure" title={`Failed: there is no decision on ${symbol}`}>
          {failure}
        </Notice>
      )}
      {decision && <Verdict decision={decision} />}
      <ProgressPanel run={run} symbol={symbol} />
      <Debate steps={steps} reports={reports} />
      <AnalystReports steps={steps} reports={reports} />
      <Facts facts={facts} asOf={run.asOf} />
    </>
  );
}

function Explanation({ run, symbol }: Props) {
  const { failure } = shareOf(run, symbol);
  return (
    <>
      {failure !== null && (
        <Notice kind="failure" title="The run failed">
          {failure}
        </Notice>
      )}
      {run.move && <MoveSummary move={run.move} />}
      <ProgressPanel run={run} symbol={symbol} />
      {run.move && <Evidence move={run.move} />}
      {run.coaching && <CoachingPanel coaching={run.coaching} />}
      <DraftsPanel drafts={run.drafts} />
    </>
  );
}

export default function Run() {
  const { query, run } = useLiveRun(useParams({ from: '/runs/$id' }).id);
  const asked = useSearch({ from: '/runs/$id' }).symbol;
  return (
    <Loaded query={query} what="the run" height={420}>
      {() => {
        if (!run) {
          return (
            <Page title="No such run">
              <Empty
                icon={IconZoomQuestion}
                title="This profile has no run at this address"
                action={<LinkButton to="/runs">See your runs</LinkButton>}
              >
                A run is private to the profile that asked for it.
              </Empty>
            </Page>
          );
        }
        const symbol = run.symbols.find((one) => one === asked) ?? run.symbols[0] ?? '';
        const Body = run.kind === 'ANALYZE' ? Analysis : Explanation;
        return (
          <RunPage run={run}>
            <Body run={run} symbol={symbol} />
          </RunPage>
        );
      }}
    </Loaded>
  );
}
