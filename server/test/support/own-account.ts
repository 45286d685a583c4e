import { Decimal } from 'decimal.js';
import { EMPTY_ACCOUNT, type Stake } from '../../src/domain/risk/exposure.ts';
import type { OwnAccount } from '../../src/domain/risk/portfolio.ts';

type Values = Record<string, string>;

const stakesOf = (values: Values): Stake[] =>
  Object.entries(values).map(([symbol, value]) => ({ symbol, value }));

/** An account that adds up. Each holding is 40 shares, up by a quarter since they were bought. */
export function ownAccount(cash = '100000', held: Values = {}, ordered: Values = {}): OwnAccount {
  return {
    ...EMPTY_ACCOUNT,
    cash,
    equity: Decimal.sum(cash, ...Object.values(held)).toFixed(),
    positions: stakesOf(held).map((stake) => ({
      ...stake,
      quantity: '40',
      cost: Decimal.mul(stake.value, 0.8).toFixed(),
    })),
    openBuys: stakesOf(ordered),
    source: 'Test account',
    readAt: 0,
    stale: false,
  };
}
