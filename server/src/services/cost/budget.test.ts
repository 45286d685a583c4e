import { setImmediate } from 'node:timers/promises';
import { Decimal } from 'decimal.js';
import { expect, test } from 'vitest';
import { Settings } from '../../settings/settings.ts';
import { Budgets } from './budget.ts';

test('a charge that is stored while the day is being added up counts once', async () => {
  let stored = '0';
  const settings = new Settings({ BUDGET_USER_DAY_USD: '0.3' });
  const budgets = new Budgets(settings, async () => ({ own: stored, all: stored }));
  const reserve = (usd: string) =>
    budgets.reserve({ payer: 'trader', total: new Decimal(0) }, 'a-model', usd);

  const store = (await reserve('0.2')).settle(new Decimal('0.2'));
  // Committed, but the writer has yet to hear so.
  stored = '0.2';
  const storing = store(setImmediate(true));
  await reserve('0.1');
  await storing;
  await expect(reserve('0.01')).rejects.toThrow('0.30 USD is spent or under way');
});
