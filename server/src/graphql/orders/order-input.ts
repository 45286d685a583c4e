import type { InputFieldBuilder } from '@pothos/core';
import type { OrderTerms } from '../../domain/orders/order.ts';
import type { OrderRequest } from '../../domain/orders/request.ts';
import type { Types } from '../builder.ts';
import { keyOf } from '../global-id.ts';
import { SideEnum } from '../trades/trade.ts';
import { OrderTypeEnum, TimeInForceEnum } from './order-enums.ts';

type Optional = 'quantity' | 'notional' | 'limitPrice' | 'stopPrice';
type OrderInput = Omit<OrderTerms, Optional> &
  Partial<Pick<OrderTerms, Optional>> & { decisionId?: string | null; protectiveStop: boolean };

/** What a preview and a placement both take. */
export const orderFields = (t: InputFieldBuilder<Types, 'InputObject'>) => ({
  symbol: t.string({
    required: true,
    description: 'In any letter case. `.DEMO` symbols have an account of their own.',
  }),
  side: t.field({
    type: SideEnum,
    required: true,
    description: 'A sell only closes what is held.',
  }),
  quantity: t.field({
    type: 'Decimal',
    description: 'Shares, to at most 9 decimals. Give exactly one of this and `notional`.',
  }),
  notional: t.field({ type: 'Decimal', description: 'An amount in USD, to the cent.' }),
  type: t.field({
    type: OrderTypeEnum,
    required: true,
    defaultValue: 'MARKET',
    description: 'At what price it fills.',
  }),
  limitPrice: t.field({
    type: 'Decimal',
    description: "For LIMIT only, in the instrument's currency.",
  }),
  stopPrice: t.field({
    type: 'Decimal',
    description: "For STOP only, in the instrument's currency.",
  }),
  timeInForce: t.field({
    type: TimeInForceEnum,
    required: true,
    defaultValue: 'DAY',
    description: 'How long it waits.',
  }),
  decisionId: t.id({
    description: 'The decision that it follows, which brings its own guards. Default: none.',
  }),
  protectiveStop: t.boolean({
    required: true,
    defaultValue: false,
    description: "For a decision's buy: once it has filled, place a stop at the decision's level.",
  }),
});

export function requestFrom(input: OrderInput): OrderRequest {
  const {
    quantity = null,
    notional = null,
    limitPrice = null,
    stopPrice = null,
    decisionId = null,
  } = input;
  return {
    ...input,
    quantity,
    notional,
    limitPrice,
    stopPrice,
    decisionId: decisionId === null ? null : keyOf('Decision', decisionId),
  };
}
