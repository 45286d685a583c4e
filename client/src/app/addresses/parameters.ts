import * as z from 'zod/mini';

/** A parameter that is missing or malformed falls back to the page's default. */
export const lenient = <Schema extends z.ZodMiniType>(schema: Schema) =>
  // oxlint-disable-next-line promise/valid-params -- this is zod's catch, not a promise's.
  z.catch(z.optional(schema), undefined);
export const text = lenient(z.string());

/** Other desks' names for the same depths, so that their links and habits carry over. */
const DEPTH_ALIASES = new Map([
  ['MEDIUM', 'PRO'],
  ['EXPERT', 'MAX'],
]);
const depthName = z.transform((given: string) => {
  const name = given.toUpperCase();
  return DEPTH_ALIASES.get(name) ?? name;
});
export const depth = lenient(z.pipe(z.pipe(z.string(), depthName), z.enum(['FAST', 'PRO', 'MAX'])));

export const outlook = lenient(z.enum(['DAY', 'WEEK', 'MONTH']));
