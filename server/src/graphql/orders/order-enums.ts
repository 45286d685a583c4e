import type { BrokerKind } from '../../domain/orders/account.ts';
import type { OrderStatus, OrderType, TimeInForce } from '../../domain/orders/order.ts';
import type { OrderRule } from '../../domain/orders/rules.ts';
import { describedEnum } from '../enums.ts';

export const BrokerEnum = describedEnum<BrokerKind>('Broker', 'Who keeps a paper account.', {
  BUILT_IN: "Candor's own ledger.",
  ALPACA: "The owner's paper account at Alpaca.",
});

export const OrderTypeEnum = describedEnum<OrderType>(
  'OrderType',
  'At what price an order fills.',
  {
    MARKET: 'At the next price.',
    LIMIT: 'At the limit price or better.',
    STOP: 'At the next price once the stop price is reached, which after a gap can be far beyond it.',
  },
);

export const TimeInForceEnum = describedEnum<TimeInForce>(
  'TimeInForce',
  'How long an order waits.',
  {
    DAY: 'Until the close of the session under way or, with the market closed, of the next.',
    UNTIL_CANCELLED: 'Until it fills or is cancelled.',
  },
);

export const OrderStatusEnum = describedEnum<OrderStatus>('OrderStatus', 'Where an order stands.', {
  PENDING: 'Stored, and on its way to the broker.',
  UNKNOWN: 'Sent, with no answer. It is being looked for, and counts as open.',
  ACCEPTED: 'The broker has it, and nothing has filled.',
  PARTIALLY_FILLED: 'Some has filled, and the rest is open.',
  FILLED: 'All has filled.',
  CANCELLED: 'Withdrawn. Some may have filled before.',
  EXPIRED: 'Its time ran out. Some may have filled before.',
  REJECTED: 'The broker refused it, or never got it.',
});

export const OrderRuleEnum = describedEnum<OrderRule>('OrderRule', 'A guard of the order path.', {
  HALTED: 'New orders are switched off.',
  COOL_OFF: "The buy comes within the trader's own `coolOffMinutes` of their last loss.",
  ACCOUNT_UNAVAILABLE: 'The account cannot be read, or its broker blocks it.',
  NOT_TRADABLE: 'The broker does not take this instrument or these terms.',
  FRESH_PRICE: "There is no price as recent as the last session's close.",
  EXCHANGE_RATE: "There is no recent rate from the instrument's currency to USD.",
  MIN_ORDER: 'It is worth less than 1 USD, and does not sell all that is free.',
  MAX_ORDER: 'The buy is above the cap on one order.',
  MAX_DAILY_BUYS: "The buy would take the day's buys above their cap.",
  CASH: 'The buy is above the cash that open buys leave.',
  NO_SHORT: 'The sell is above the shares that open sells leave.',
  OPEN_BUY: 'A buy of the symbol is open, so a sell must wait.',
  DECISION_MISMATCH: "The side or the symbol is not the decision's, or it has no stop level.",
  DECISION_AGE: 'The decision is not recent.',
  DECISION_REPLAY: 'The decision is a replay.',
  DECISION_DRIFT: "The price has moved too far from the decision's.",
  DECISION_USED: 'The decision has an order that is open or has filled.',
});
