import { placeOf } from '../../db/events/feed-cursor.ts';
import type { StoredEvent } from '../../db/events/read-events.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { followFeed } from '../../services/feed/follow-feed.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { loadNode } from '../node.ts';
import { RunEventInterface } from '../runs/run-event.ts';
import { stoppable } from '../stoppable.ts';
import { loadTrades } from '../trades/load-record.ts';
import { TradeType } from '../trades/trade.ts';

type Topic = StoredEvent['topic'];

const TopicEnum = describedEnum<Topic>('FeedTopic', 'What a feed event is about.', {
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

const SUBJECT_TYPES: Record<Topic, string | null> = {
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

const FeedEventType = builder.objectRef<StoredEvent>('FeedEvent').implement({
  description: 'One thing that happened on the desk.',
  fields: (t) => ({
    cursor: t.exposeString('cursor', {
      description: 'Pass the last one seen as `after` to go on from there.',
    }),
    topic: t.expose('topic', { type: TopicEnum, description: 'What it is about.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When it was stored, in real time.' }),
    subject: t.field({
      type: builder.nodeInterfaceRef(),
      nullable: true,
      description:
        'What it is about, as it is now. Null if that is gone, and for ACCOUNT, AUTOPILOT, CLOCK, TRADES, NEWSROOM, NEWSLETTER and SETTINGS.',
      resolve: ({ topic, subjectId }, _args, context) => {
        const typename = SUBJECT_TYPES[topic];
        return typename === null ? null : loadNode(context, typename, subjectId);
      },
    }),
    trade: t.field({
      type: TradeType,
      nullable: true,
      description: 'The fill that an ORDER event reports; null for any other event.',
      resolve: async ({ tradeId }, _args, context) =>
        tradeId === null ? null : (await loadTrades(context, [tradeId]))[0],
    }),
    runEvent: t.expose('runEvent', {
      type: RunEventInterface,
      nullable: true,
      description: 'Null unless the topic is RUN.',
    }),
  }),
});

builder.queryField('feedCursor', (t) =>
  t.string({
    description:
      'The cursor of the present. Take it before reading state, and a `feed` after it misses no later change.',
    resolve: (_root, _args, { desk }) => desk.events.presentCursor(),
  }),
);

builder.subscriptionField('feed', (t) =>
  t.field({
    type: FeedEventType,
    description:
      'Everything that the viewer may see, from the cursor, each event once and with nothing skipped.',
    args: {
      after: t.arg.string({ description: "An event's `cursor`, or `feedCursor`. Default: now." }),
      topics: t.arg({ type: [TopicEnum], description: 'Empty or absent: every topic.' }),
      symbols: t.arg.stringList({
        description: 'In any letter case. Empty or absent: every symbol.',
      }),
    },
    async subscribe(_root, { after, topics, symbols }, { desk: { events }, viewer }) {
      const cursor = after ?? (await events.presentCursor());
      placeOf(cursor);
      const filter = {
        viewerId: viewer.id,
        topics: topics ?? [],
        symbols: symbols?.map(normalizeSymbol) ?? [],
      };
      return stoppable((signal) => followFeed(events, cursor, filter, signal));
    },
    resolve: (event: StoredEvent) => event,
  }),
);
