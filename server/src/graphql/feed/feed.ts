import { placeOf } from '../../db/events/feed-cursor.ts';
import type { StoredEvent } from '../../db/events/read-events.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { builder } from '../builder.ts';
import { RunEventInterface } from '../runs/run-event.ts';
import { stoppable } from '../stoppable.ts';
import { loadTrades } from '../trades/load-record.ts';
import { TradeType } from '../trades/trade.ts';
import { TopicEnum } from './feed-topic.ts';
import { loadSubject } from './load-subject.ts';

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
      resolve: (event, _args, context) => loadSubject(event, context),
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
      'Everything that the viewer may see, from the cursor, each event once and with nothing skipped. It ends with the code CURSOR_EXPIRED if an event that it would have sent is no longer kept, and with CURSOR_UNKNOWN for a cursor of another database.',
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
      return stoppable((signal) => events.followFeed(cursor, signal, filter));
    },
    resolve: (event: StoredEvent) => event,
  }),
);
