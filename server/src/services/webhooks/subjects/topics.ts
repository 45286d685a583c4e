import type { StoredEvent } from '../../../db/events/read-events.ts';
import { isOutage } from '../../../db/outage.ts';
import { isSimulated } from '../../../domain/market/instrument.ts';
import {
  globalId,
  messageOf,
  type Message,
  type Report,
} from '../../../domain/webhooks/message.ts';
import { reportAlert, reportCall, reportDecision } from './decisions.ts';
import { reportDraft, reportMove, reportScan } from './newsroom.ts';
import type { ReportDesk, Reporter } from './reporter.ts';
import { reportBacktest, reportRun, TOLD_IN_CHAT } from './runs.ts';
import { reportAccounts, reportAutopilot, reportOrder, reportSession } from './trading.ts';

const saying =
  (sentence: string, path: string): Reporter =>
  async () => ({ sentence, path, subject: null });

const reportClock: Reporter = async ({ clock }) => {
  const now = new Date(clock.now()).toISOString();
  const sentence = `The practice clock was advanced to ${now.slice(0, 10)} ${now.slice(11, 16)} UTC.`;
  return { sentence, path: '/', subject: { now }, practice: true };
};

/** `typename` is the subject's type in the API, where it has an id. */
const TOPICS: Record<StoredEvent['topic'], { report: Reporter; typename?: string }> = {
  RUN: { report: reportRun, typename: 'Run' },
  MOVE: { report: reportMove, typename: 'Move' },
  DECISION: { report: reportDecision, typename: 'Decision' },
  CALL: { report: reportCall, typename: 'Call' },
  THESIS_ALERT: { report: reportAlert, typename: 'ThesisAlert' },
  DRAFT: { report: reportDraft, typename: 'Draft' },
  SCAN: { report: reportScan, typename: 'Scan' },
  ORDER: { report: reportOrder, typename: 'Order' },
  BACKTEST: { report: reportBacktest, typename: 'Backtest' },
  AUTOPILOT_SESSION: { report: reportSession, typename: 'AutopilotSession' },
  AUTOPILOT: { report: reportAutopilot },
  ACCOUNT: { report: reportAccounts },
  CLOCK: { report: reportClock },
  TRADES: { report: saying('Your trading record changed.', '/journal') },
  NEWSROOM: { report: saying("The newsroom's coverage or choices changed.", '/newsroom') },
  NEWSLETTER: { report: saying('You marked cards of your newsletter.', '/newsletter') },
  SETTINGS: { report: saying('A setting of the server changed.', '/settings') },
};

const GONE = { sentence: 'What this was about has been deleted.', path: '/', subject: null };
const UNREADABLE = "Something changed that Candor could not describe. The server's log says why.";

function typeOf({ topic, runEvent, tradeId }: StoredEvent): string {
  if (runEvent) return `run.${runEvent.type.replace('RUN_', '').toLowerCase()}`;
  if (tradeId !== null) return 'order.filled';
  const once = topic === 'DECISION' || topic === 'THESIS_ALERT';
  return `${topic.toLowerCase()}.${once ? 'created' : 'changed'}`;
}

/** Known without a read, which spares one for most events. */
export const isRunStep = ({ runEvent }: StoredEvent) =>
  runEvent !== null && !TOLD_IN_CHAT.includes(runEvent.type);

export interface EventMessage extends Message {
  thread: string;
  quiet: boolean;
}

/** A subject that cannot be read would otherwise hold every webhook at its event for good. */
async function reportOn(desk: ReportDesk, event: StoredEvent): Promise<Report | null> {
  try {
    return await TOPICS[event.topic].report(desk, event);
  } catch (err) {
    if (isOutage(err)) throw err;
    desk.logger.error({ err }, `Cannot write the webhook message for the event ${event.cursor}`);
    return { sentence: UNREADABLE, path: '/', subject: null };
  }
}

/** The same for everyone who may see the event. */
export async function messageAbout(
  desk: ReportDesk,
  event: StoredEvent,
  publicUrl: string | null,
): Promise<EventMessage> {
  const { topic, cursor, at, symbols } = event;
  const { typename } = TOPICS[topic];
  const found = await reportOn(desk, event);
  const subjectId = typename ? globalId(typename, event.subjectId) : null;
  return {
    ...messageOf(
      { type: typeOf(event), at, cursor, topic, subjectId, symbols },
      { simulated: symbols.some(isSimulated), ...(found ?? GONE) },
      publicUrl,
    ),
    thread: found?.thread ?? subjectId ?? topic,
    quiet: found === null || found.quiet === true,
  };
}
