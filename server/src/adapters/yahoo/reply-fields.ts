import { z } from 'zod';
import type { InstrumentType } from '../../domain/market/instrument.ts';
import { oneLine } from '../../domain/text/outside-text.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';

/** The library turns some times into dates and leaves others in Unix seconds. */
export const instant = z.union([
  z.date().transform((date) => date.getTime()),
  z.number().transform((seconds) => seconds * SECOND_MS),
]);

/** Yahoo leaves out what it lacks, or writes null, `{}` or "Infinity". */
export const figure = z.number().nullable().catch(null);

export const label = z.string().overwrite(oneLine).min(1).nullable().catch(null);

/** A list in which an entry of another shape is passed over, not fatal. */
export function listOf<Entry>(entry: z.ZodType<Entry>) {
  return z
    .array(z.unknown())
    .transform((entries) => entries.flatMap((one) => entry.safeParse(one).data ?? []));
}

/** Options and the like have no entry. */
export const TYPES = new Map<string, InstrumentType>([
  ['EQUITY', 'EQUITY'],
  ['ETF', 'FUND'],
  ['MUTUALFUND', 'FUND'],
  ['MONEYMARKET', 'FUND'],
  ['INDEX', 'INDEX'],
  ['CRYPTOCURRENCY', 'CRYPTO'],
  ['CURRENCY', 'CURRENCY'],
  ['FUTURE', 'FUTURE'],
]);
