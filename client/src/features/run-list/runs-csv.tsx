import { useClient } from 'urql';
import { allPages } from '../../api/all-pages.ts';
import {
  RunsDocument,
  type RunRowFragment,
  type RunsQuery,
  type RunsQueryVariables,
} from '../../api/generated.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { lookOfCall } from '../../finance/call.ts';
import { CsvButton, type CsvRow } from '../../ui/csv-button.tsx';
import { useHistoryView } from './use-history-view.ts';

/** One row for a run, so that costs add up. Several symbols and their calls share a cell, in step. */
function csvRowOf({ symbols, decisions, failures, move, usage, ...run }: RunRowFragment): CsvRow {
  const calls = (wordOf: (decision: RunRowFragment['decisions'][number]) => string) =>
    decisions.length === 0
      ? null
      : symbols
          .map((symbol) => decisions.find(({ instrument }) => instrument.symbol === symbol))
          .map((decision) => (decision ? wordOf(decision) : 'NONE'))
          .join(' ');
  return {
    id: run.id,
    createdAt: run.createdAt,
    kind: run.kind,
    status: run.status,
    symbols: symbols.join(' '),
    managerAction: calls(({ managerAction }) => managerAction),
    finalAction: calls((decision) => lookOfCall(decision).label),
    depth: run.depth,
    outlook: run.outlook,
    asOf: run.asOf,
    date: run.date,
    change: move?.statistics.change ?? null,
    cause: move?.cause ?? null,
    engine: run.engine,
    modelCalls: usage.modelCalls,
    reusedReplies: usage.reusedReplies,
    cost: usage.cost?.amount ?? null,
    costFloor: usage.costFloor?.amount ?? null,
    currency: (usage.cost ?? usage.costFloor)?.currency ?? null,
    replay: String(run.replay),
    practice: String(run.practice),
    simulated: String(run.simulated),
    failures: failures.map(({ message }) => message).join(' '),
    alpha: calls(({ call }) => String(call?.grade?.alpha ?? 'NONE')),
  };
}

export function RunsCsv() {
  const client = useClient();
  const { view } = useHistoryView();
  const read = () =>
    allPages(
      (page) =>
        client.query<RunsQuery, RunsQueryVariables>(RunsDocument, { ...page, ...view }, UNCACHED),
      ({ runs }) => runs,
    );
  return <CsvButton name="runs" rows={async () => (await read()).map(csvRowOf)} />;
}
