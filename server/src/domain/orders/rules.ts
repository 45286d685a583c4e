/** Each rule, with the name under which a refusal cites it. */
const RULE_NAMES = {
  HALTED: 'Orders are halted',
  COOL_OFF: 'Cool-off',
  ACCOUNT_UNAVAILABLE: 'Account unavailable',
  NOT_TRADABLE: 'Not tradable',
  FRESH_PRICE: 'No fresh price',
  EXCHANGE_RATE: 'No exchange rate',
  MIN_ORDER: 'Smallest order',
  MAX_ORDER: 'Order cap',
  MAX_DAILY_BUYS: 'Daily cap',
  CASH: 'Not enough cash',
  NO_SHORT: 'No short selling',
  OPEN_BUY: 'A buy is open',
  DECISION_MISMATCH: 'Not what was decided',
  DECISION_AGE: 'Decision too old',
  DECISION_REPLAY: 'Decision is a replay',
  DECISION_DRIFT: 'The price has run away',
  DECISION_USED: 'Already ordered',
};

export type OrderRule = keyof typeof RULE_NAMES;

export interface OrderRefusal {
  rule: OrderRule;
  /** The rule's name, then the figures. */
  message: string;
}

export function refusalBy(rule: OrderRule, detail: string): OrderRefusal {
  return { rule, message: `${RULE_NAMES[rule]}: ${detail}${/[.?]$/.test(detail) ? '' : '.'}` };
}

/** Says what is wrong with the subject, or gives null. */
export type Guard<Subject> = readonly [OrderRule, (subject: Subject) => string | null];

export function refusalsBy<Subject>(
  guards: readonly Guard<Subject>[],
  subject: Subject,
): OrderRefusal[] {
  return guards.flatMap(([rule, check]) => {
    const detail = check(subject);
    return detail === null ? [] : [refusalBy(rule, detail)];
  });
}

export interface OrderLimits {
  /** Decimals in USD. */
  maxOrder: string;
  maxDailyBuys: string;
  decisionMaxAgeHours: number;
  /** A fraction of the decision's price. */
  decisionMaxDrift: number;
}
