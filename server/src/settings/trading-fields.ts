import { GUARDS_ADDRESSES, type DefaultedField, type Fields } from './field.ts';
import * as kinds from './kinds.ts';

export const RISK_FIELDS = {
  maxPosition: {
    name: 'RISK_MAX_POSITION',
    label: 'Largest position',
    kind: kinds.fraction,
    default: '0.1',
    about: 'The largest position, as a fraction of equity.',
  },
  maxInvested: {
    name: 'RISK_MAX_INVESTED',
    label: 'Most invested',
    kind: kinds.fraction,
    default: '0.8',
    about: 'The most that all positions together may be, as a fraction of equity.',
  },
  minCash: {
    name: 'RISK_MIN_CASH',
    label: 'Least cash',
    kind: kinds.fraction,
    default: '0.1',
    about: 'The least cash that a buy must leave, as a fraction of equity.',
  },
  volatilityBudget: {
    name: 'RISK_VOLATILITY_BUDGET',
    label: 'Volatility budget',
    kind: kinds.fraction,
    default: '0.02',
    about: "The most that a position's size times its annual volatility may be.",
  },
} satisfies Fields;

export const ORDER_FIELDS = {
  maxOrder: {
    name: 'ORDER_MAX_USD',
    label: 'Largest buy, in USD',
    kind: kinds.amount,
    default: '10000',
    about: 'The largest buy order.',
  },
  maxDailyBuys: {
    name: 'ORDER_MAX_DAILY_USD',
    label: "A day's buys, in USD",
    kind: kinds.amount,
    default: '50000',
    about: "The most that one account's buys of a day may come to, open ones included.",
  },
  decisionMaxAgeHours: {
    name: 'ORDER_DECISION_MAX_AGE_HOURS',
    label: 'Oldest decision, in hours',
    kind: kinds.wholeNumber(1, 720),
    default: '24',
    about: 'How long a decision can become an order, in market time.',
  },
  decisionMaxDrift: {
    name: 'ORDER_DECISION_MAX_DRIFT',
    label: 'Largest price drift',
    kind: kinds.fraction,
    default: '0.05',
    about: "How far the price may have moved from a decision's, either way, for its order.",
  },
  ordersHalted: {
    name: 'ORDERS_HALTED',
    label: 'Halt all orders',
    kind: kinds.flag,
    default: 'false',
    about: "true: refuse everyone's new orders.",
  },
} satisfies Fields;

const alpacaBaseUrl: DefaultedField<string> = {
  name: 'ALPACA_BASE_URL',
  label: 'Alpaca address',
  kind: kinds.alpacaUrl,
  default: kinds.ALPACA_PAPER_URL,
  about:
    "Alpaca's paper host, or a loopback server that stands in for it. The live host is refused.",
  fixed: GUARDS_ADDRESSES,
};

export const BROKER_FIELDS = {
  alpacaKeyId: {
    name: 'ALPACA_API_KEY',
    label: 'Alpaca key id',
    kind: kinds.apiKey,
    about:
      "The key id of an Alpaca paper account, for the owner's orders. Unset: the built-in broker.",
    sentTo: [alpacaBaseUrl],
  },
  alpacaSecretKey: {
    name: 'ALPACA_SECRET_KEY',
    label: 'Alpaca secret key',
    kind: kinds.apiKey,
    about: "That account's secret key.",
    sentTo: [alpacaBaseUrl],
  },
  alpacaBaseUrl,
} satisfies Fields;
