import type { ObjectRef } from '@pothos/core';
import { LostCursorError } from '../db/events/feed-cursor.ts';
import {
  ExpectedError,
  InvalidInputError,
  NotFoundError,
  RefusedError,
  UnavailableError,
} from '../domain/failures/refusals.ts';
import { builder, type Types } from './builder.ts';

const KINDS = [
  {
    error: InvalidInputError,
    typename: 'InvalidInputError',
    code: 'INVALID_INPUT',
    description: 'The request, or a file that it needs, is malformed.',
  },
  {
    error: NotFoundError,
    typename: 'NotFoundError',
    code: 'NOT_FOUND',
    description: 'The request names something unknown.',
  },
  {
    error: RefusedError,
    typename: 'RefusedError',
    code: 'REFUSED',
    description: 'A valid request that a rule or limit forbids.',
  },
  {
    error: UnavailableError,
    typename: 'UnavailableError',
    code: 'UNAVAILABLE',
    description: 'An outside source gave no answer. The same request may work later.',
  },
];

/** Not an `Error` instance, which GraphQL would raise instead of returning. */
export interface Refusal {
  typename: string;
  message: string;
}

export const ErrorInterface = builder.interfaceRef<Refusal>('Error').implement({
  description: "An expected failure, returned as a mutation's result. Nothing has changed.",
  resolveType: (refusal) => refusal.typename,
  fields: (t) => ({
    message: t.exposeString('message', { description: 'The cause, in words for a user.' }),
  }),
});

export const ERROR_TYPES = KINDS.map(({ typename, description }) =>
  builder.objectRef<Refusal>(typename).implement({ description, interfaces: [ErrorInterface] }),
);

/** A mutation's result: what it made or changed, or one of the typed errors. */
export function resultUnion<Shape, Parent extends object>(
  name: string,
  type: ObjectRef<Types, Shape, Parent>,
  description: string,
) {
  return builder.unionType(name, {
    description,
    types: [type, ...ERROR_TYPES],
    resolveType: (result) => ('typename' in result ? result.typename : type.name),
  });
}

const kindOf = (error: unknown) => KINDS.find((kind) => error instanceof kind.error);

/** What a query or a subscription reports in `extensions.code`; undefined for an unexpected error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof LostCursorError ? error.code : kindOf(error)?.code;
}

/** Turns a service's expected failure into a value for a mutation's result. */
export async function orRefusal<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
  try {
    return await work();
  } catch (error) {
    const kind = kindOf(error);
    if (!kind || !(error instanceof ExpectedError)) throw error;
    return { typename: kind.typename, message: error.message };
  }
}
