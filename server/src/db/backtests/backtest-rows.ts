import type { BacktestTerms } from '../../domain/backtests/terms.ts';
import { dayFrom } from '../columns.ts';
import type { Backtest } from '../generated/prisma/client.ts';

export function termsFrom(row: Backtest): BacktestTerms {
  const { symbols, benchmark, step, engine, depth, outlook, news, commission, slippage } = row;
  const { maxPosition, maxInvested, minCash, volatilityBudget } = row;
  return {
    symbols,
    benchmark,
    from: dayFrom(row.from),
    to: dayFrom(row.to),
    step,
    engine,
    depth,
    outlook,
    news,
    commission,
    slippage,
    limits: { maxPosition, maxInvested, minCash, volatilityBudget },
  };
}
