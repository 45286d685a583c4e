import type { StoredEvent } from '../../db/events/read-events.ts';
import { describedEnum } from '../enums.ts';

type Topic = StoredEvent['topic'];

export const TopicEnum = describedEnum<Topic>('FeedTopic', 'What a feed event is about.', {
  RUN: "An event of one of the viewer's runs, or of the newsroom's.",
  MOVE: 'The cause of an unusual day was sought, by anyone.',
  DECISION: "One of the viewer's decisions was made.",
  CALL: "One of the viewer's calls got a grade, a new reason for having none, or a reflection.",
  DRAFT: 'A draft was written or changed, by anyone.',
  ORDER: "One of the viewer's orders changed. Each fill is one event, with its `trade`.",
  ACCOUNT:
    "A paper account of the viewer's was reset or halted, or its reconciliation found something new.",
  CLOCK: 'The practice clock was advanced.',
  TRADES:
    "The viewer's trading record changed: by an import, a correction, or prices that arrived.",
  SCAN: 'A scan started, went on or ended.',
  NEWSROOM: "The coverage list, a persona or the manager's choices changed.",
  NEWSLETTER: 'The viewer marked cards of their newsletter as read or unread.',
  BACKTEST: "One of the viewer's backtests started, went on, ended or was deleted.",
  SETTINGS: 'A setting was saved or reset.',
  AUTOPILOT: "The viewer's autopilot was changed, paused or resumed.",
  AUTOPILOT_SESSION: "A session of the viewer's autopilot started, went on or ended.",
  THESIS_ALERT: "A stop, target or change condition of one of the viewer's decisions was met.",
});

export const SUBJECT_TYPES: Record<Topic, string | null> = {
  RUN: 'Run',
  MOVE: 'Move',
  DECISION: 'Decision',
  CALL: 'Call',
  DRAFT: 'Draft',
  ORDER: 'Order',
  ACCOUNT: null,
  CLOCK: null,
  TRADES: null,
  SCAN: 'Scan',
  NEWSROOM: null,
  NEWSLETTER: null,
  BACKTEST: 'Backtest',
  SETTINGS: null,
  AUTOPILOT: null,
  AUTOPILOT_SESSION: 'AutopilotSession',
  THESIS_ALERT: 'ThesisAlert',
};
