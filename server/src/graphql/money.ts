import type { Money } from '../domain/money/money.ts';
import { builder } from './builder.ts';

export const MoneyType = builder.objectRef<Money>('Money').implement({
  description: 'In major units: pence become pounds.',
  fields: (t) => ({
    amount: t.expose('amount', { type: 'Decimal', description: 'Negative for a loss.' }),
    currency: t.exposeString('currency', { description: 'The ISO 4217 code.' }),
  }),
});
