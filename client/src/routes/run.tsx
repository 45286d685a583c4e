import { useParams } from '@tanstack/react-router';
import type { RunDetailFragment } from '../api/generated.ts';
import { WhatChanged } from '../features/changes/what-changed.tsx';
import { ManagerChat } from '../features/chat/manager-chat.tsx';
import { DecisionExport } from '../features/exports/decision-export.tsx';
import { CoachingPanel } from '../features/coaching/coaching-panel.tsx';
import { DecisionOrders } from '../features/decisions/decision-orders.tsx';
import { Facts } from '../features/decisions/facts.tsx';
import { OrderOffer } from '../features/decisions/order-offer.tsx';
import { AnalystReports, Debate } from '../features/decisions/research.tsx';
import { Verdict } from '../features/decisions/verdict.tsx';
import { DraftsPanel } from '../features/drafts/drafts-panel.tsx';
import { DecisionGrade } from '../features/grading/decision-grade.tsx';
import { Evidence } from '../features/moves/evidence.tsx';
import { MoveDecisions } from '../features/moves/move-decisions.tsx';
import { MoveSummary } from '../features/moves/move-summary.tsx';
import { OrderTable } from '../features/orders/order-table.tsx';
import { FailureNotice } from '../features/runs/failure-notice.tsx';
import { MissingRun } from '../features/runs/missing-run.tsx';
import { ProgressPanel } from '../features/runs/progress-panel.tsx';
import { RunFooter } from '../features/runs/result-footer.tsx';
import { RunPage } from '../features/runs/run-page.tsx';
import { shareOf } from '../features/runs/steps.ts';
import { SymbolPicker } from '../features/runs/symbol-picker.tsx';
import { useChosenSymbol } from '../features/runs/use-chosen-symbol.ts';
import { useDropOnLeaving } from '../features/runs/use-drop-on-leaving.ts';
import { useLiveRun } from '../features/runs/use-live-run.ts';
import { DecisionTable } from '../features/symbol/symbol-decisions.tsx';
import { WatchPanel } from '../features/theses/watch-panel.tsx';
import { RunUsage } from '../features/usage/run-usage.tsx';
import { Loaded } from '../ui/loaded.tsx';

interface Props {
  run: RunDetailFragment;
  symbol: string;
}

function Analysis({ run, symbol }: Props) {
  const { decision, steps, reports, facts } = shareOf(run, symbol);
  return (
    <>
      {decision && (
        <Verdict decision={decision} offer={<OrderOffer key={decision.id} decision={decision} />} />
      )}
      {decision && !run.incognito && (
        <DecisionOrders key={decision.id} decisionId={decision.id}>
          {(orders) => <OrderTable label="Orders on this decision" orders={orders} />}
        </DecisionOrders>
      )}
      {decision && <DecisionGrade decisionId={decision.id} />}
      {decision && !run.incognito && (
        <WatchPanel
          key={`watch ${decision.id}`}
          decisionId={decision.id}
          figures={decision.figures}
        />
      )}
      <ProgressPanel run={run} symbol={symbol} />
      {decision && !run.incognito && <WhatChanged decisionId={decision.id} />}
      <Debate steps={steps} reports={reports} />
      <AnalystReports steps={steps} reports={reports} facts={facts} />
      {decision && <ManagerChat decisionId={decision.id} />}
      <Facts facts={facts} asOf={run.asOf} />
      {decision && <DecisionExport decisionId={decision.id} />}
    </>
  );
}

function Explanation({ run, symbol }: Props) {
  const { facts } = shareOf(run, symbol);
  return (
    <>
      {run.move && <MoveSummary move={run.move} />}
      {run.move && <Evidence move={run.move} />}
      {run.coaching && <CoachingPanel coaching={run.coaching} />}
      <ProgressPanel run={run} symbol={symbol} />
      {run.move?.statistics.isAnomaly && (
        <MoveDecisions move={run.move}>
          {(decisions) => <DecisionTable symbol={symbol} decisions={decisions} />}
        </MoveDecisions>
      )}
      <DraftsPanel drafts={run.drafts} />
      <Facts facts={facts} asOf={run.asOf} />
    </>
  );
}

export default function Run() {
  const { id } = useParams({ from: '/runs/$id' });
  const { query, run } = useLiveRun(id);
  const dropped = useDropOnLeaving(id, run?.incognito ?? false);
  const [symbol, choose] = useChosenSymbol(run);
  if (dropped) return <MissingRun id={id} />;
  return (
    <Loaded query={query} what="the run" height={420}>
      {() => {
        if (!run) return <MissingRun id={id} />;
        const Body = run.kind === 'ANALYZE' ? Analysis : Explanation;
        return (
          <RunPage run={run}>
            <SymbolPicker run={run} chosen={symbol} onChoose={choose} />
            <FailureNotice run={run} symbol={symbol} />
            <Body run={run} symbol={symbol} />
            <RunUsage run={run} symbol={symbol} />
            <RunFooter run={run} symbol={symbol} />
          </RunPage>
        );
      }}
    </Loaded>
  );
}
