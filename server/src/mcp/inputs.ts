// Inputs as models and people write them: in any letter case, with lists and numbers as text.
import { z } from 'zod';

const MAX_TEXT_LENGTH = 200;
const MAX_ITEMS = 20;

export const shortText = z.string().max(MAX_TEXT_LENGTH);

export const tickerInput = shortText.describe(
  'In any letter case, such as NVDA, BRK.B, 7203.T or BTC-USD. ACME.DEMO is simulated, and always there.',
);

export const listInput = z.union([z.array(shortText).max(MAX_ITEMS), shortText]);

export function itemsOf(list: z.output<typeof listInput> = []): string[] {
  return [list]
    .flat()
    .flatMap((text) => text.split(','))
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

export function choiceOf<const Value extends string>(
  values: readonly [Value, ...Value[]],
  aliases: Readonly<Record<string, Value>> = {},
) {
  const spellings = new Map([
    ...values.map((value) => [value.toLowerCase(), value] as const),
    ...Object.entries(aliases),
  ]);
  return z.preprocess(
    (given) =>
      typeof given === 'string' || typeof given === 'number'
        ? (spellings.get(String(given).trim().toLowerCase()) ?? given)
        : given,
    z.enum(values),
  );
}

export function countOf(min: number, max: number) {
  return z.preprocess(
    (given) => (typeof given === 'string' && /^\d+$/.test(given) ? Number(given) : given),
    z.int().min(min).max(max),
  );
}
