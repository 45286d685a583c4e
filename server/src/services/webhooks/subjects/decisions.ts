import { dayFrom, decimalFrom } from '../../../db/columns.ts';
import { writeMoney } from '../../../domain/money/exact.ts';
import { counted, formatChange, formatPercent } from '../../../domain/text/formats.ts';
import { triggersOf } from '../../../domain/theses/triggers.ts';
import { alertSentence } from '../../../domain/webhooks/alert-sentence.ts';
import { globalId } from '../../../domain/webhooks/message.ts';
import { sentences, type Reporter } from './reporter.ts';

const runPath = (runId: string) => `/runs/${globalId('Run', runId)}`;

export const reportDecision: Reporter = async ({ prisma }, { subjectId }) => {
  const decision = await prisma.decision.findUnique({
    where: { id: subjectId },
    include: { run: true, riskFlags: { where: { effect: 'OVERRIDE' }, orderBy: { rank: 'asc' } } },
  });
  if (!decision) return null;
  const { run, symbol, finalAction, managerAction, confidence, finalSize, currency } = decision;
  const price = decision.price.toFixed();
  const [stop, target] = [decimalFrom(decision.stop), decimalFrom(decision.target)];
  const overridden = finalAction !== managerAction;
  return {
    sentence: sentences(
      run.replay && `Replay of ${dayFrom(decision.priceDate)}:`,
      `${finalAction} ${symbol} at ${writeMoney(price, currency)}${overridden ? '' : `, with ${formatPercent(confidence, 0)} confidence`}.`,
      overridden && `The risk rules overrode a ${managerAction}.`,
      decision.riskFlags[0]?.message,
      finalAction !== 'HOLD' && stop && `Stop ${writeMoney(stop, currency)}.`,
      finalAction !== 'HOLD' && target && `Target ${writeMoney(target, currency)}.`,
    ),
    path: runPath(run.id),
    subject: {
      id: globalId('Decision', decision.id),
      runId: globalId('Run', run.id),
      symbol,
      asOf: decision.asOf,
      replay: run.replay,
      engine: run.engine,
      finalAction,
      managerAction,
      confidence,
      finalSize,
      currency,
      price,
      stop,
      target,
    },
    practice: run.practice,
  };
};

export const reportAlert: Reporter = async ({ prisma }, { subjectId }) => {
  const alert = await prisma.thesisAlert.findUnique({
    where: { id: subjectId },
    include: {
      watch: {
        include: { decision: { include: { changeConditions: { orderBy: { rank: 'asc' } } } } },
      },
    },
  });
  if (!alert) return null;
  const { decision, practiceId } = alert.watch;
  const { symbol, currency, finalAction } = decision;
  const trigger = triggersOf({
    finalAction,
    stop: decimalFrom(decision.stop),
    target: decimalFrom(decision.target),
    avoid: false,
    changeConditions: decision.changeConditions.map((condition) => ({
      ...condition,
      level: decimalFrom(condition.level),
      date: dayFrom(condition.date),
    })),
  }).find(({ key }) => key === alert.triggerKey);
  if (!trigger) return null;
  const sighting = {
    level: decimalFrom(alert.level),
    value: decimalFrom(alert.value),
    reading: alert.reading,
    day: dayFrom(alert.day),
  };
  const { day: date, ...figures } = sighting;
  return {
    sentence: alertSentence(decision, trigger, sighting),
    path: runPath(decision.runId),
    subject: {
      id: globalId('ThesisAlert', alert.id),
      decisionId: globalId('Decision', decision.id),
      symbol,
      kind: trigger.kind,
      comparison: trigger.comparison,
      ...figures,
      currency,
      date,
      metAt: alert.metAt,
      source: alert.source,
    },
    practice: practiceId !== null,
  };
};

export const reportCall: Reporter = async ({ prisma }, { subjectId }) => {
  const call = await prisma.recordedCall.findUnique({
    where: { id: subjectId },
    include: { grades: { orderBy: [{ knownAt: 'asc' }, { span: 'desc' }] } },
  });
  if (!call) return null;
  const { symbol, finalAction, record, pendingReason, decisionId } = call;
  const title = `The ${record === 'REPLAY' ? 'replayed ' : ''}${finalAction} on ${symbol}`;
  const latest = call.grades.at(-1);
  const against =
    latest && latest.alpha !== null
      ? `, or ${formatChange(latest.alpha)} against ${latest.benchmark}`
      : '';
  return {
    sentence: latest
      ? `${title} was graded: in ${counted(latest.tradingDays, 'trading day')} to ${dayFrom(latest.exitDate)} the price moved ${formatChange(latest.realizedReturn)}${against}.`
      : sentences(`${title} has no grade yet.`, pendingReason),
    path: '/track-record',
    subject: {
      id: globalId('Call', call.id),
      decisionId: decisionId && globalId('Decision', decisionId),
      symbol,
      finalAction,
      record,
      pendingReason,
      grades: call.grades.map(({ span, tradingDays, realizedReturn, benchmark, alpha }) => ({
        span,
        tradingDays,
        realizedReturn,
        benchmark,
        alpha,
      })),
    },
    quiet: !latest,
    practice: call.practiceId !== null,
  };
};
