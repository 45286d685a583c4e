import type { ExplainedMove } from '../../src/agents/drafts/move-lines.ts';
import type { Instrument } from '../../src/domain/market/instrument.ts';
import type { MoveAttribution, MoveStatistics } from '../../src/domain/moves/move.ts';
import type { Article } from '../../src/domain/news/article.ts';
import type { Trade } from '../../src/domain/trades/trade.ts';
import type { LanguageModel } from '../../src/ports/language-model.ts';
import type { StepContext } from '../../src/ports/run-recorder.ts';
import { headline, MOVE_DAY, ZORVEX } from './made-up-market.ts';

interface Changes {
  instrument?: Instrument;
  statistics?: Partial<MoveStatistics>;
  attribution?: Partial<MoveAttribution>;
  article?: Partial<Article>;
}

/** Zorvex up 12.34 % on strong company news, unless changed. */
export function explainedMove(changes: Changes = {}): ExplainedMove {
  const article = headline('Zorvex raises its outlook', `${MOVE_DAY}T12:00Z`, changes.article);
  const scores = { score: 1, temporalScore: 1, relevanceScore: 1, magnitudeScore: 1 };
  return {
    move: {
      instrument: changes.instrument ?? ZORVEX,
      statistics: {
        date: MOVE_DAY,
        change: 0.1234,
        gapSince: null,
        close: 86.5,
        benchmarkSymbol: 'SPY',
        benchmarkChange: 0.004,
        beta: 1.1,
        abnormalReturn: 0.119,
        abnormalScore: 8,
        volumeRatio: 3.6,
        priceZScore: 3,
        detector: 'ABNORMAL_RETURN',
        isAnomaly: true,
        unfinished: false,
        ...changes.statistics,
      },
      summary: 'An unusual day.',
      source: 'Test',
      fetchedAt: 0,
      stale: false,
    },
    attribution: {
      cause: 'COMPANY_NEWS',
      explanation: null,
      strength: 'STRONG',
      newsCovered: true,
      newsSource: 'Test',
      earningsDate: null,
      evidence: [{ article, ...scores }],
      ...changes.attribution,
    },
  };
}

export function dollars(amount: string) {
  return { amount, currency: 'USD' };
}

/** Ten shares of Zorvex at 100 USD, unless changed. */
export function buy(tradeDate: string, changes: Partial<Trade> = {}): Trade {
  const unknown = {
    executedAt: null,
    entryPrice: null,
    pnl: null,
    newsContext: null,
    id: tradeDate,
    isin: null,
    name: null,
    short: null,
    fee: null,
    account: 'Demo',
    paper: null,
    importId: null,
    own: null,
    note: null,
    openedQuantity: '0',
    unmatchedQuantity: '0',
    roundTripId: null,
    tagReason: null,
  };
  const terms = { symbol: 'ZVX', quantity: '10', price: dollars('100'), tradeDate };
  return { side: 'BUY', emotionalTag: null, ...terms, ...unknown, ...changes };
}

/** The sale of those ten shares, with this result. */
export function sell(tradeDate: string, pnl: string, changes: Partial<Trade> = {}): Trade {
  return buy(tradeDate, {
    side: 'SELL',
    entryPrice: dollars('100'),
    pnl: dollars(pnl),
    ...changes,
  });
}

/** A node's context, with all the text that it streamed. */
export function stepContext(model: LanguageModel | null = null, signal?: AbortSignal) {
  const streamed: string[] = [];
  const context: StepContext = {
    model,
    signal: signal ?? new AbortController().signal,
    onText: (delta) => void streamed.push(delta),
    onCall: () => {},
  };
  return { ...context, streamed };
}
