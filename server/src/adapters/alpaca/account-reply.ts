import { Decimal } from 'decimal.js';
import { z } from 'zod';
import {
  ACCOUNT_CURRENCY,
  type BrokerAccount,
  type Position,
} from '../../domain/orders/account.ts';
import { oneLine } from '../../domain/text/outside-text.ts';
import { decimal, orNull } from './reply-fields.ts';
import { fromAlpacaSymbol } from './symbols.ts';

const accountFields = z.object({
  id: z.string().min(1),
  status: orNull(z.string().regex(/^[A-Z_]+$/)),
  currency: orNull(z.string().regex(/^[A-Z]{3}$/)),
  // Not buyingPower, which includes margin.
  cash: decimal,
  equity: decimal,
  accountBlocked: orNull(z.boolean()),
  tradingBlocked: orNull(z.boolean()),
  tradeSuspendedByUser: orNull(z.boolean()),
});

function blockOf(account: z.infer<typeof accountFields>): string | null {
  const { status, currency } = account;
  if (account.accountBlocked) return 'Alpaca has blocked this account.';
  if (account.tradingBlocked) return 'Alpaca has blocked trading in this account.';
  if (account.tradeSuspendedByUser) {
    return "Trading is suspended in this account's settings at Alpaca. Turn it on there.";
  }
  if (status !== null && !['ACTIVE', 'PAPER_ONLY'].includes(status)) {
    return `This Alpaca account is not active: its status is ${status}.`;
  }
  if (currency !== null && currency !== ACCOUNT_CURRENCY) {
    return `This Alpaca account is in ${currency}, and Candor trades only one in ${ACCOUNT_CURRENCY}.`;
  }
  return null;
}

export const accountReply = accountFields.transform(
  (account): Omit<BrokerAccount, 'positions'> => ({
    externalId: account.id,
    cash: account.cash,
    equity: account.equity,
    blocked: blockOf(account),
  }),
);

const positionReply = z
  .object({
    symbol: z.string().transform(oneLine),
    assetClass: orNull(z.string()),
    side: orNull(z.string()),
    qty: decimal,
    qtyAvailable: orNull(decimal),
    avgEntryPrice: orNull(decimal),
    costBasis: orNull(decimal),
    marketValue: orNull(decimal),
    currentPrice: orNull(decimal),
    lastdayPrice: orNull(decimal),
  })
  .transform((held): Position => {
    const signed = (figure: Decimal.Value) =>
      (held.side === 'short' ? Decimal.abs(figure).neg() : new Decimal(figure)).toFixed();
    const quantity = signed(held.qty);
    const contractSize = held.assetClass === 'us_option' ? 100 : 1;
    const worthAt = (price: string) => Decimal.mul(quantity, price).mul(contractSize);
    const price = held.currentPrice ?? held.lastdayPrice ?? held.avgEntryPrice ?? '0';
    return {
      symbol: fromAlpacaSymbol(held.symbol, held.assetClass),
      quantity,
      available: signed(held.qtyAvailable ?? quantity),
      cost: signed(held.costBasis ?? worthAt(held.avgEntryPrice ?? price)),
      value: signed(held.marketValue ?? worthAt(price)),
      price: { amount: price, currency: ACCOUNT_CURRENCY },
      priceAt: null,
      stale: held.currentPrice === null,
    };
  });

export const positionsReply = z.array(positionReply);
