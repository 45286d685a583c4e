import { z } from 'zod';
import { dataSources } from '../../domain/exports/data-sources.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import { factsOf } from '../../domain/moves/stored-move.ts';
import { ACTIVE_STATUSES, ENGINES, RUN_KINDS, RUN_STATUSES } from '../../domain/runs/run.ts';
import { encodeGlobalID } from '../../graphql/global-id.ts';
import type { Outcome } from '../../services/runs/read-outcome.ts';
import {
  figure,
  figureOrNull,
  flag,
  iso,
  isoOrNull,
  listOf,
  ORIGIN,
  originOf,
  text,
  textOrNull,
  texts,
} from '../outputs.ts';
import { DECISION, decisionOf } from './decision-output.ts';
import { EXPLANATION, explanationOf } from './move-output.ts';

export const RUN = {
  run_id: text('For get_run. The app shows the run at /runs/ followed by this id.'),
  kind: z.enum(RUN_KINDS).describe('Which pipeline.'),
  status: z.enum(RUN_STATUSES).describe('While QUEUED or RUNNING, the results are partial.'),
  engine: z.enum(ENGINES).describe('RULES when no model is set: fixed rules then write the prose.'),
  symbols: texts('As their sources spell them.'),
  finished_at: textOrNull('Null until it ends.'),
  ...EXPLANATION,
  decisions: z.array(DECISION).describe('One for each symbol that an ANALYZE run has decided on.'),
  failures: listOf('The symbols that got no result. A failure is never a HOLD.', {
    symbol: textOrNull('Null when the whole run failed at once.'),
    message: text('The cause.'),
  }),
  steps: listOf('Its whole graph, started or not.', {
    node: text('Such as news_correlation, technical or risk_gate.'),
    symbol: textOrNull('Null for the market analyst, who serves every symbol.'),
    status: text('PENDING, RUNNING, COMPLETED, FAILED, SKIPPED or STOPPED.'),
    message: textOrNull('Why it failed, or what it left undone.'),
  }),
  model_calls: figure('Not counting replies that were reused.'),
  cost_usd: figureOrNull("Null with no model, and where a call's price is unknown."),
  sources: listOf('Who supplied each kind of data.', {
    source: text('Such as Yahoo Finance.'),
    topic: text('Such as PRICE or NEWS.'),
    as_of: text('The time of the newest that it supplied.'),
    stale: flag('Some of it was older than it should be.'),
  }),
  ...ORIGIN,
};

export function runOf(outcome: Outcome): z.input<z.ZodObject<typeof RUN>> {
  const { run, move, facts, steps, failures, usage } = outcome;
  const sources = dataSources([...(move ? factsOf(move) : []), ...facts]);
  const source = [...new Set(sources.map((one) => one.source))].join(', ') || 'Candor';
  return {
    run_id: encodeGlobalID('Run', run.id),
    kind: run.request.kind,
    status: run.status,
    engine: run.engine,
    symbols: run.symbols,
    finished_at: isoOrNull(run.finishedAt),
    ...explanationOf(outcome),
    decisions: outcome.decisions.map(decisionOf),
    failures,
    steps,
    model_calls: usage.modelCalls,
    cost_usd: usage.cost && Number(usage.cost.amount),
    sources: sources.map((one) => ({ ...one, as_of: iso(one.asOf) })),
    ...originOf(
      { source, fetchedAt: run.createdAt, fallback: false },
      {
        asOf: run.asOf,
        simulated: run.symbols.some(isSimulated),
        stale: sources.some(({ stale }) => stale),
        notes: [
          ACTIVE_STATUSES.includes(run.status) &&
            'The run goes on. Call get_run with its run_id and wait_seconds for the rest.',
          run.replay && 'This is a replay: it knew nothing after as_of.',
          run.practice && 'Market time was a practice clock, not the real time.',
          steps.some(({ status }) => status === 'FAILED') && 'Some steps failed: see `steps`.',
        ],
      },
    ),
  };
}
