/** A failure that a user can meet in ordinary use. Its message is written for them. */
export class ExpectedError extends Error {}

/** The request, or a file that it needs, is malformed. */
export class InvalidInputError extends ExpectedError {}

export class NotFoundError extends ExpectedError {}

/** A valid request that a rule or limit forbids. */
export class RefusedError extends ExpectedError {}

/** An outside system gave no usable answer. The message names it, and never holds a key. */
export class UnavailableError extends ExpectedError {}

/** For a read whose failure only leaves something out. */
export function nullIfExpected(error: unknown): null {
  if (error instanceof ExpectedError) return null;
  throw error;
}
