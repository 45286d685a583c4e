import { Decimal } from 'decimal.js';
import { z } from 'zod';

export const decimal = z
  .union([z.string().regex(/^-?\d+(\.\d+)?$/), z.number()])
  .transform((given) => new Decimal(given).toFixed());

/** For a field that Alpaca leaves out, nulls or empties on some kinds of order or position. */
export function orNull<Value>(schema: z.ZodType<Value>) {
  return schema.nullable().catch(null);
}
