import { createFolderSource } from '../../server/src/adapters/folder/folder-source.ts';
import { analyzeSymbols } from '../../server/src/agents/decisions/analyze-graph.ts';
import { accountFacts } from '../../server/src/domain/facts/account-facts.ts';
import type { Fact } from '../../server/src/domain/facts/fact.ts';
import type { Portfolio } from '../../server/src/domain/risk/portfolio.ts';
import type { MarketSource } from '../../server/src/ports/market-source.ts';
import type { Dice } from '../../server/test/simulation/dice.ts';
import { ALL_TIME, marketOver } from '../../server/test/support/market-over.ts';
import { memoryRecorder } from '../../server/test/support/memory-recorder.ts';
import { ownAccount } from '../../server/test/support/own-account.ts';
import { sharedPath } from '../../server/test/support/shared-data.ts';

/** Cheap and dear shares, profits and losses, with and without headlines. */
const SYMBOLS = 'AAPL AMD AMZN BA CAT COST INTC JPM MSFT NCLH NVDA TSLA'.split(' ');
const FIRST_DAY = Date.parse('2022-03-01');
const LAST_DAY = Date.parse('2025-10-31');
const LIMITS = { maxPosition: 0.1, maxInvested: 0.8, minCash: 0.1, volatilityBudget: 0.03 };

export interface StockDay {
  symbol: string;
  day: string;
  facts: Fact[];
}

/** The whole list of facts of real decisions, gathered by the product's own pipeline. */
export async function stockDays(dice: Dice): Promise<StockDay[]> {
  const source = createFolderSource(sharedPath('market'));
  const market = marketOver(source);
  const days: StockDay[] = [];
  for (const symbol of SYMBOLS) {
    for (const time of await timesFor(symbol, source, dice)) {
      const day = new Date(time).toISOString().slice(0, 10);
      const asOf = Date.parse(`${day}T23:59:59Z`);
      const outlook = dice.pick(['WEEK', 'MONTH'] as const);
      const recorder = memoryRecorder();
      await analyzeSymbols(
        { symbols: [symbol], depth: 'MAX', outlook, asOf, replay: true },
        { market, recorder, limits: LIMITS, readAccount: null },
      );
      const gathered = recorder.steps.flatMap((step) =>
        step.ok && step.result.kind === 'facts' ? step.result.facts : [],
      );
      if (gathered.length === 0) throw new Error(`There are no facts for ${symbol} on ${day}.`);
      // A replay reads no account, which would give nothing to write about.
      const facts = [
        ...gathered,
        ...accountFacts(symbol, accountHolding(symbol, dice), LIMITS, asOf),
      ];
      days.push({ symbol, day, facts });
    }
  }
  return days;
}

/** One time at random, and two just after a headline that names a figure, where there is one. */
async function timesFor(symbol: string, source: MarketSource, dice: Dice): Promise<number[]> {
  const { signal } = new AbortController();
  const history = await source.history(symbol, signal);
  if (!history) throw new Error(`The reference folder has no prices for ${symbol}.`);
  const articles = await source.headlines(history.instrument, ALL_TIME, signal);
  const times = articles.flatMap(({ title, publishedAt }) =>
    publishedAt !== null && publishedAt > FIRST_DAY && /\$\d|\d%/.test(title) ? [publishedAt] : [],
  );
  const anyTime = () => dice.between(FIRST_DAY, LAST_DAY);
  const newsTime = () => (times.length === 0 ? anyTime() : dice.pick(times));
  return [anyTime(), newsTime(), newsTime()];
}

function accountHolding(symbol: string, dice: Dice): Portfolio {
  const equity = dice.between(20_000, 400_000);
  const held = equity * dice.between(0.01, 0.09);
  const account = ownAccount((equity - held).toFixed(2), { [symbol]: held.toFixed(2) });
  return { kind: 'OWN', account: { ...account, equity: equity.toFixed(2) } };
}
