import { resultOf, returnOf } from '../../domain/trades/journal.ts';
import { tripsById } from '../../domain/trades/record-index.ts';
import type { Direction, RoundTrip } from '../../domain/trades/round-trip.ts';
import { builder } from '../builder.ts';
import { listingOf, pageArgs, pageOf } from '../connections.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { MoneyType } from '../money.ts';
import { loadRecord } from './load-record.ts';
import { TagEnum, TradeConnection, TradeType } from './trade.ts';

const DirectionEnum = describedEnum<Direction>('PositionDirection', 'Which way a position gains.', {
  LONG: 'Bought first.',
  SHORT: 'Sold first.',
});

export async function loadRoundTrip(
  context: Context,
  id: string | null,
): Promise<RoundTrip | null> {
  return tripsById(await loadRecord(context)).get(id) ?? null;
}

export const RoundTripType = builder.objectRef<RoundTrip>('RoundTrip');

builder.node(RoundTripType, {
  description:
    'One position of one account, from flat to flat. Private to its owner. An earlier trade that is added later can redraw it.',
  id: { resolve: (trip) => trip.id },
  fields: (t) => ({
    direction: t.expose('direction', { type: DirectionEnum, description: 'Long or short.' }),
    opening: t.field({
      type: TradeType,
      description: 'Its first trade, which names its security and account.',
      resolve: ({ trades }) => trades[0],
    }),
    closing: t.field({
      type: TradeType,
      nullable: true,
      description: 'The trade that left it flat; null while it is open.',
      resolve: ({ trades, open }) => (open ? null : trades.at(-1)),
    }),
    trades: t.field({
      type: TradeConnection,
      description: 'Oldest first. A trade that turns a position round is in two.',
      args: pageArgs,
      resolve: ({ trades }, args) => pageOf(listingOf(trades), args),
    }),
    openQuantity: t.field({
      type: 'Decimal',
      description: "The shares still held, on today's share basis.",
      resolve: ({ open }) => open?.quantity ?? '0',
    }),
    pnl: t.field({
      type: MoneyType,
      nullable: true,
      description: 'The result so far, net of fees; null until some of it has been closed.',
      resolve: resultOf,
    }),
    pnlRatio: t.float({
      nullable: true,
      description: 'That, as a fraction of what the closed shares had cost.',
      resolve: returnOf,
    }),
    emotionalTags: t.field({
      type: [TagEnum],
      description: 'Those of its trades, each once.',
      resolve: ({ trades }) => [
        ...new Set(trades.flatMap(({ emotionalTag }) => emotionalTag ?? [])),
      ],
    }),
  }),
});

builder.objectField(TradeType, 'roundTrip', (t) =>
  t.field({
    type: RoundTripType,
    nullable: true,
    description:
      'The position that it closes, or else opens; null for a sell whose purchase is not on record.',
    resolve: ({ roundTripId }, _args, context) => loadRoundTrip(context, roundTripId),
  }),
);
