import { z } from 'zod';
import { averageResults } from '../../domain/coaching/average-results.ts';
import { profiling } from '../../domain/coaching/profile.ts';
import { nullIfExpected, RefusedError } from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import { EMOTIONAL_TAGS, SIDES, type Trade } from '../../domain/trades/trade.ts';
import { encodeGlobalID } from '../../graphql/global-id.ts';
import { paced } from '../../ports/pace.ts';
import { readOwnAccount } from '../../services/orders/read-account.ts';
import { presentRecord } from '../../services/trades/present-record.ts';
import { shortText } from '../inputs.ts';
import {
  figure,
  figureOrNull,
  flag,
  fromDesk,
  isoOrNull,
  listOf,
  ORIGIN,
  originOf,
  text,
  textOrNull,
  tidy,
} from '../outputs.ts';
import { defineTool, READS_MARKET } from '../tool.ts';

const RECENT_TRADES = 10;

const tag = (about: string) => z.enum(EMOTIONAL_TAGS).nullable().describe(about);
const isDemo = ({ symbol }: Trade) => isSimulated(symbol ?? '');

const METRICS = {
  trade_count: figure('The trades behind these figures.'),
  closed_count: figure('Those of them that closed shares, and so have a result.'),
  realized_pnl: listOf('Net of fees; one amount for each currency.', {
    amount: figure('Negative for a loss.'),
    currency: text('In ISO 4217.'),
  }),
  revenge_trade_probability: figureOrNull(
    'Of the losses that an entry followed, the share where that was a revenge trade.',
  ),
  panic_sell_threshold: figureOrNull('The median loss of the panic sells, as a fraction of cost.'),
  avg_loss_after_news: figureOrNull('The mean loss of those taken on news, as a fraction of cost.'),
  drawdown_threshold: figureOrNull('The deepest loss taken, as a fraction of cost.'),
  habits: listOf('One of each kind, those that stand out first.', {
    kind: text('Such as REVENGE_TRADE.'),
    verdict: text('Such as STANDS_OUT.'),
    finding: text('One sentence, with its figures.'),
  }),
};

const TRADE = {
  ticker: textOrNull('Null where only an ISIN is known.'),
  side: z.enum(SIDES).describe('Which way.'),
  quantity: figure('Shares, as traded.'),
  price: figure('For one share.'),
  currency: text('Of the price and the result.'),
  pnl: figureOrNull('The result, net of fees; null unless it closed shares.'),
  trade_date: text('The trading day.'),
  executed_at: textOrNull('Null where the record has only the day.'),
  emotional_tag: tag('Null where no rule applies.'),
  news_context: textOrNull('The headline that was current then.'),
  simulated: flag('It is in a demo symbol.'),
};

const tradeOf = (trade: Trade) => ({
  ticker: trade.symbol,
  side: trade.side,
  quantity: Number(trade.quantity),
  price: Number(trade.price.amount),
  currency: trade.price.currency,
  pnl: trade.pnl && Number(trade.pnl.amount),
  trade_date: trade.tradeDate,
  executed_at: isoOrNull(trade.executedAt),
  emotional_tag: trade.emotionalTag,
  news_context: trade.newsContext,
  simulated: isDemo(trade),
});

export const queryUserPatterns = defineTool({
  name: 'query_user_patterns',
  title: 'Your trading patterns',
  description:
    "The caller's own trading record: paper balance, habits, latest trades and results. No other user's can be read.",
  annotations: READS_MARKET,
  scope: 'READ',
  input: {
    user_id: z
      .union([shortText, z.number()])
      .optional()
      .describe("Default: the caller. Any other user's id is refused."),
  },
  output: {
    user_id: text("The caller's id, as in the GraphQL API."),
    user_name: text("The caller's name."),
    balance: figureOrNull(
      "The paper account's cash and positions together, in USD. Null when its broker gives no answer.",
    ),
    behavioral_metrics: z
      .object(METRICS)
      .describe(
        'A rate or threshold is a positive fraction, and null with too few trades. Demo symbols count only for a trader who has no others.',
      ),
    recent_trades: listOf(`The last ${RECENT_TRADES}, newest first.`, TRADE),
    pattern_summary: z
      .object({
        win_rate: figureOrNull(
          'The share of exits that made money, from 0 to 1. Null with under three.',
        ),
        avg_loss: figureOrNull('The mean result of the losing exits, so it is negative.'),
        avg_win: figureOrNull('The mean result of the winning exits.'),
        currency: textOrNull('Of the two averages: that of most exits.'),
        most_common_emotional_tag: tag('Null with too few tagged trades.'),
      })
      .describe('The record in brief. The fills of one order are one exit.'),
    ...ORIGIN,
  },
  async answer(input, { desk, viewer }) {
    const id = encodeGlobalID('User', viewer.id);
    const ownNames = [id, viewer.id, viewer.profile, 'me', ''].map((name) => name?.toLowerCase());
    if (
      !ownNames.includes(
        String(input.user_id ?? '')
          .trim()
          .toLowerCase(),
      )
    )
      throw new RefusedError(
        `You can read only your own patterns. Leave user_id out, or give ${id}.`,
      );

    const record = await presentRecord(desk, viewer.id);
    const profile = await paced(profiling(record));
    const averages = averageResults(profile);
    const { trades } = record;
    const simulated = trades.length > 0 && trades.every(isDemo);
    const account = await readOwnAccount(desk, viewer.id, simulated).catch(nullIfExpected);
    return {
      user_id: id,
      user_name: viewer.name,
      balance: account && Number(account.equity),
      behavioral_metrics: {
        trade_count: profile.tradeCount,
        closed_count: profile.closedCount,
        realized_pnl: profile.realizedPnl.map((sum) => ({ ...sum, amount: Number(sum.amount) })),
        revenge_trade_probability: tidy(profile.revengeTradeProbability),
        panic_sell_threshold: tidy(profile.panicSellThreshold),
        avg_loss_after_news: tidy(profile.averageLossAfterNews),
        drawdown_threshold: tidy(profile.drawdownThreshold),
        habits: profile.habits,
      },
      recent_trades: trades.slice(-RECENT_TRADES).toReversed().map(tradeOf),
      pattern_summary: {
        win_rate: tidy(profile.winRate),
        avg_loss: tidy(averages.loss),
        avg_win: tidy(averages.win),
        currency: averages.currency,
        most_common_emotional_tag: profile.mostCommonTag,
      },
      ...originOf(fromDesk("Candor's journal and paper account"), {
        asOf: desk.clock.now(),
        simulated,
        stale: account?.positions.some(({ stale }) => stale),
        notes: [
          trades.length === 0 && 'There are no trades on record. Import some, or trade on paper.',
          !account && 'The broker gave no answer, so the balance is unknown.',
          averages.mixed && `The averages count only the exits in ${averages.currency}.`,
        ],
      }),
    };
  },
});
