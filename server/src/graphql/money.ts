import type { Money } from '../domain/money/money.ts';
import { builder } from './builder.ts';

export function usd(amount: string): Money;
export function usd(amount: string | null): Money | null;
export function usd(amount: string | null): Money | null {
  return moneyIn('USD', amount);
}

export function moneyIn(currency: string, amount: string | null): Money | null {
  return amount === null ? null : { amount, currency };
}

export const MoneyType = builder.objectRef<Money>('Money').implement({
  description: 'In major units: pence become pounds.',
  fields: (t) => ({
    amount: t.expose('amount', { type: 'Decimal', description: 'Negative for a loss.' }),
    currency: t.exposeString('currency', { description: 'The ISO 4217 code.' }),
  }),
});
