import { dayFrom } from '../../../db/columns.ts';
import { FINAL_EVENT_TYPES, type RunEventType } from '../../../domain/runs/run-event.ts';
import { counted } from '../../../domain/text/formats.ts';
import { globalId, type Report } from '../../../domain/webhooks/message.ts';
import {
  inWords,
  PROGRESS,
  sentences,
  someOf,
  type ReportDesk,
  type Reporter,
} from './reporter.ts';

/** All other events of a run are steps on its way. */
export const TOLD_IN_CHAT: readonly RunEventType[] = [
  'RUN_COMPLETED',
  'RUN_FAILED',
  'COACHING_WARNING',
];

async function outcomeOf({ prisma }: ReportDesk, runId: string) {
  const decisions = await prisma.decision.findMany({
    where: { runId },
    select: { id: true, symbol: true, finalAction: true },
    orderBy: { symbol: 'asc' },
  });
  const failures = await prisma.runFailure.findMany({
    where: { runId },
    select: { symbol: true, message: true },
  });
  return {
    decisions: decisions.map(({ id, ...rest }) => ({ id: globalId('Decision', id), ...rest })),
    failures,
  };
}

export const reportRun: Reporter = async (desk, { subjectId, ownerId, runEvent }) => {
  const run = await desk.prisma.run.findUnique({ where: { id: subjectId } });
  if (!run || !runEvent) return null;
  const { type, sequence, node, symbol, message } = runEvent;
  const id = globalId('Run', run.id);
  const { kind, purpose, status, engine, symbols, replay } = run;
  const subject = { id, kind, purpose, status, engine, symbols, replay };
  const report = (sentence: string, more = {}): Report => ({
    sentence,
    path: `/runs/${id}`,
    subject: { ...subject, event: { type, sequence, node, symbol, message }, ...more },
    practice: run.practice,
  });
  const title = `The ${replay ? 'replayed ' : ''}${kind === 'ANALYZE' ? 'analysis' : 'explanation'} of ${someOf(symbols)}`;

  if (type === 'COACHING_WARNING' && ownerId !== null) {
    const coaching = await desk.prisma.coaching.findFirst({ where: { runId: run.id, ownerId } });
    const warning = coaching?.warning ?? null;
    return report(sentences(`Your coach warns about ${someOf(symbols)}.`, warning), { warning });
  }
  if (!FINAL_EVENT_TYPES.includes(type))
    return { ...report(`${title}: ${inWords(type)}${node ? ` (${node})` : ''}.`), quiet: true };

  const outcome = await outcomeOf(desk, run.id);
  const calls = outcome.decisions.map((decision) => `${decision.finalAction} ${decision.symbol}`);
  const [failure] = outcome.failures;
  const sentence =
    type === 'RUN_COMPLETED'
      ? sentences(
          `${title} is ready${calls.length > 0 ? `: ${calls.join(', ')}` : ''}.`,
          failure && `A part failed: ${failure.message}`,
        )
      : sentences(`${title} ${type === 'RUN_FAILED' ? 'failed' : 'was cancelled'}.`, message);
  // The runs of a scan or of the autopilot are told of by their own topics.
  return { ...report(sentence, outcome), quiet: purpose !== 'REQUEST' };
};

export const reportBacktest: Reporter = async ({ prisma }, { subjectId }) => {
  const backtest = await prisma.backtest.findUnique({ where: { id: subjectId } });
  if (!backtest) return null;
  const { status, failure, symbols, engine, plannedCount, doneCount, failedCount } = backtest;
  const id = globalId('Backtest', backtest.id);
  const [from, to] = [dayFrom(backtest.from), dayFrom(backtest.to)];
  return {
    sentence: sentences(
      `The backtest of ${someOf(symbols)} from ${from} to ${to} ${PROGRESS[status]}, after ${counted(doneCount, 'decision')}.`,
      failure,
    ),
    path: `/backtests/${id}`,
    subject: { id, status, failure, engine, from, to, plannedCount, doneCount, failedCount },
    quiet: status !== 'COMPLETED' && status !== 'FAILED',
  };
};
