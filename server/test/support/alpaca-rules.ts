import { Decimal } from 'decimal.js';
import { z } from 'zod';

/** An error reply, thrown by the exchange and sent by its API. */
export class AlpacaRefusal extends Error {
  readonly status: number;
  readonly body: object;

  constructor(status: number, code: number, message: string, extras: object = {}) {
    super(message);
    this.status = status;
    this.body = { code, message, ...extras };
  }
}

export const forbidden = (message: string, extras?: object) =>
  new AlpacaRefusal(403, 40_310_000, message, extras);
export const missing = (message: string) => new AlpacaRefusal(404, 40_410_000, message);
export const malformed = (message: string) => new AlpacaRefusal(422, 40_010_001, message);
export const unprocessable = (message: string) => new AlpacaRefusal(422, 42_210_000, message);

const figure = z
  .string()
  .regex(/^\d+(\.\d+)?$/)
  .transform((text) => new Decimal(text))
  .refine((value) => value.gt(0))
  .optional();

const orderBody = z.strictObject({
  symbol: z.string(),
  side: z.enum(['buy', 'sell']),
  type: z.enum(['market', 'limit', 'stop', 'stop_limit', 'trailing_stop']),
  time_in_force: z.enum(['day', 'gtc', 'opg', 'cls', 'ioc', 'fok']),
  qty: figure,
  notional: figure,
  limit_price: figure,
  stop_price: figure,
  trail_percent: figure,
  client_order_id: z.string().min(1).max(128).optional(),
});
export type AlpacaTerms = z.output<typeof orderBody>;

export const isCrypto = (symbol: string) => symbol.includes('/');

function checkSize({ symbol, type, time_in_force: lasts, qty, notional }: AlpacaTerms): void {
  if (!qty === !notional) throw malformed('exactly one of qty and notional is required');
  if (qty && qty.decimalPlaces() > 9) throw malformed('qty must be limited to 9 decimal places');
  if (notional) {
    const least = isCrypto(symbol) ? '10.00' : '1.00';
    if (notional.decimalPlaces() > 2) {
      throw unprocessable('notional value must be limited to 2 decimal places');
    }
    if (notional.lt(least)) throw unprocessable(`notional amount must be >= ${least}`);
    if (type !== 'market') throw unprocessable('notional orders must be market orders');
  }
  if (!isCrypto(symbol) && !qty?.isInteger() && lasts !== 'day') {
    throw unprocessable('fractional orders must be DAY orders');
  }
}

function checkPrices(terms: AlpacaTerms): void {
  for (const kind of ['limit', 'stop'] as const) {
    const price = terms[`${kind}_price`];
    const needed = terms.type === kind || terms.type === 'stop_limit';
    if (needed === !price) throw malformed(`invalid ${kind}_price for a ${terms.type} order`);
    if (price && !isCrypto(terms.symbol) && price.decimalPlaces() > (price.lt(1) ? 4 : 2)) {
      throw unprocessable(
        `invalid ${kind}_price ${price.toFixed()}. sub-penny increment does not fulfill minimum pricing criteria`,
      );
    }
  }
}

/** The checks of an order that need no account. */
export function termsIn(body: unknown): AlpacaTerms {
  const parsed = orderBody.safeParse(body);
  if (!parsed.success) throw malformed(`invalid ${parsed.error.issues[0]?.path.join('.')}`);
  const terms = parsed.data;
  if (isCrypto(terms.symbol)) {
    if (!['gtc', 'ioc'].includes(terms.time_in_force)) {
      throw unprocessable('invalid crypto time_in_force');
    }
    if (terms.type === 'stop') throw unprocessable('invalid order type for crypto order');
  }
  checkSize(terms);
  checkPrices(terms);
  return terms;
}
