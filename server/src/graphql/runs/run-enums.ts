import { callCountAt } from '../../domain/cost/estimate.ts';
import { DEPTH_PLANS } from '../../domain/decisions/depth-plans.ts';
import type { Depth, Outlook } from '../../domain/decisions/depths.ts';
import type { RunKind, RunPurpose, RunStatus } from '../../domain/runs/run.ts';
import { listed } from '../../domain/text/formats.ts';
import { describedEnum } from '../enums.ts';

export const RunKindEnum = describedEnum<RunKind>('RunKind', 'The two pipelines.', {
  EXPLAIN: 'Why did it move?',
  ANALYZE: 'Buy, hold or sell?',
});

export const RunPurposeEnum = describedEnum<RunPurpose>('RunPurpose', 'For whom a run works.', {
  REQUEST: 'The user who asked for it, who alone can read it.',
  NEWSROOM: 'A scan started it for an unusual move. Everyone can read it, and it coaches nobody.',
  SAMPLE: "Part of the demo trader's simulated history: a replay on the demo market, under RULES.",
  AUTOPILOT: "A session of its owner's autopilot, which never adds to a position.",
  COACHING: 'A scan started it to coach one follower of the symbol, who alone can read it.',
});

export const RunStatusEnum = describedEnum<RunStatus>('RunStatus', 'Where a run stands.', {
  QUEUED: 'Stored, and waiting for a worker.',
  RUNNING: 'A worker has it.',
  COMPLETED: 'At least one symbol got its result.',
  FAILED: 'No symbol did.',
  CANCELLED: 'Stopped by its owner.',
});

function teamAt(depth: Depth): string {
  const { analysts, debate, judge } = DEPTH_PLANS[depth];
  const others = `${debate ? ', then a bull and a bear' : ''}${judge ? ', then a judge' : ''}`;
  return `The ${listed(analysts)} analysts${others}: at most ${callCountAt(depth)} model calls.`;
}

export const DepthEnum = describedEnum<Depth>('Depth', 'How much research goes into a decision.', {
  FAST: teamAt('FAST'),
  PRO: teamAt('PRO'),
  MAX: teamAt('MAX'),
});

export const OutlookEnum = describedEnum<Outlook>('Outlook', 'The forecast horizon.', {
  DAY: '1 trading day.',
  WEEK: '5 trading days.',
  MONTH: '21 trading days.',
});
