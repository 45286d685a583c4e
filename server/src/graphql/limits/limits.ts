import { GraphQLError } from 'graphql';

const inWords = (count: number) => count.toLocaleString('en-US');

/** What one operation may ask, by the code of its refusal. Each is far above the app's needs. */
export const LIMITS = {
  TOO_MANY_TOKENS: {
    most: 20_000,
    says: (most: string) =>
      `A document can have ${most} tokens at most. Pass long values as variables.`,
  },
  QUERY_TOO_DEEP: {
    most: 40,
    says: (most: string) => `Fields can be nested ${most} deep at most.`,
  },
  NESTING_TOO_DEEP: {
    most: 100,
    says: (most: string) => `Brackets and fragments can be nested ${most} deep at most.`,
  },
  TOO_MANY_ALIASES: {
    most: 1000,
    says: (most: string) => `An operation can have ${most} aliases at most.`,
  },
  TOO_MANY_SELECTIONS: {
    most: 20_000,
    says: (most: string) =>
      `A document can have ${most} selections at most, with its fragments written out.`,
  },
  TOO_MANY_REPEATS: {
    most: 200_000,
    says: (most: string) =>
      `Merging this document's repeated fields takes more than ${most} comparisons. Select each field once.`,
  },
  VARIABLES_TOO_DEEP: {
    most: 32,
    says: (most: string) => `Variables can be nested ${most} deep at most.`,
  },
  QUERY_TOO_COSTLY: {
    most: 25_000_000,
    says: (most: string) =>
      `An operation can cost ${most} at most. Ask for smaller pages, or nest fewer of them.`,
  },
  RESULT_TOO_LARGE: {
    most: 2_000_000,
    says: (most: string) =>
      `The lists of one result can hold ${most} values at most. Ask for smaller pages, or fewer fields.`,
  },
};

export type LimitCode = keyof typeof LIMITS;

/** It has the HTTP status of an invalid document. */
export function overLimit(code: LimitCode): GraphQLError {
  const { most, says } = LIMITS[code];
  return new GraphQLError(says(inWords(most)), {
    extensions: { code, limit: most, http: { spec: true, status: 400 } },
  });
}

export function requireWithin(code: LimitCode, measured: number): void {
  if (measured > LIMITS[code].most) throw overLimit(code);
}
