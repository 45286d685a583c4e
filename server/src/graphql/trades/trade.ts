import { sourceOf, type TradeSource } from '../../domain/trades/journal.ts';
import type { EmotionalTag, Side, Trade } from '../../domain/trades/trade.ts';
import { builder } from '../builder.ts';
import { connectionOf } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { MoneyType } from '../money.ts';

export const SideEnum = describedEnum<Side>('Side', 'The direction of a trade.', {
  BUY: 'Adds shares.',
  SELL: 'Gives up shares.',
});

export const TagEnum = describedEnum<EmotionalTag>(
  'EmotionalTag',
  'The habit that a trade shows.',
  {
    REVENGE_TRADE: 'Made soon after a loss, to win it back.',
    PANIC_SELL: 'Sold into a sharp fall.',
    FOMO_BUY: 'Bought after a sharp rise, for fear of missing out.',
    DISCIPLINED: 'Held back where one of those was invited.',
  },
);

export const SourceEnum = describedEnum<TradeSource>(
  'TradeSource',
  'How a trade came into the record.',
  {
    IMPORTED: 'From a file.',
    TYPED: 'By `tradeAdd`.',
    PAPER: 'As the fill of a paper order.',
  },
);

export const TradeType = builder.objectRef<Trade>('Trade');

builder.node(TradeType, {
  description: 'One execution, with its terms as traded. Private to its owner.',
  id: { resolve: (trade) => trade.id },
  fields: (t) => ({
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null where the file names the security only by `isin`.',
    }),
    isin: t.exposeString('isin', { nullable: true, description: 'Null where none was given.' }),
    name: t.exposeString('name', {
      nullable: true,
      description: "The security's, as its file gives it; null with none.",
    }),
    account: t.exposeString('account', {
      nullable: true,
      description: 'Trades match only within one. Null for a paper trade.',
    }),
    source: t.field({ type: SourceEnum, description: 'Where it came from.', resolve: sourceOf }),
    side: t.expose('side', { type: SideEnum, description: 'Its direction.' }),
    short: t.boolean({
      description: 'It is a sell that opens or adds to a short position.',
      resolve: ({ side, openedQuantity }) => side === 'SELL' && openedQuantity !== '0',
    }),
    quantity: t.expose('quantity', { type: 'Decimal', description: 'Shares; always positive.' }),
    unmatchedQuantity: t.expose('unmatchedQuantity', {
      type: 'Decimal',
      description:
        'The shares of a sell, or of a cover, whose opening is not on record. They have no result.',
    }),
    price: t.expose('price', { type: MoneyType, description: 'For one share.' }),
    fee: t.expose('fee', {
      type: MoneyType,
      nullable: true,
      description: 'All of its charges; null with none.',
    }),
    tradeDate: t.expose('tradeDate', { type: 'Date', description: 'The trading day.' }),
    executedAt: t.expose('executedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null where the record gives no time of day.',
    }),
    entryPrice: t.expose('entryPrice', {
      type: MoneyType,
      nullable: true,
      description:
        'The average cost of the shares that it closes, first in, first out; null if it closes none.',
    }),
    pnl: t.expose('pnl', {
      type: MoneyType,
      nullable: true,
      description: 'The result on those shares, net of fees at both ends; null if it closes none.',
    }),
    emotionalTag: t.expose('emotionalTag', {
      type: TagEnum,
      nullable: true,
      description: 'Null where no rule has evidence.',
    }),
    tagReason: t.exposeString('tagReason', {
      nullable: true,
      description: 'The evidence for the tag; null with no tag.',
    }),
    tagCorrected: t.boolean({
      description: "The trader has overruled the rules' tag.",
      resolve: ({ own }) => own !== null,
    }),
    newsContext: t.exposeString('newsContext', {
      nullable: true,
      description: 'The headline of the time; null if there was none.',
    }),
    note: t.exposeString('note', {
      nullable: true,
      description: "The trader's own; null with none.",
    }),
  }),
});

export const TradeConnection = connectionOf(TradeType);
