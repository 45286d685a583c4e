import type { User } from '../../db/generated/prisma/client.ts';
import { resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { DraftType } from './draft.ts';

export const DraftResult = resultUnion(
  'DraftResult',
  DraftType,
  'The draft as it now is, or why nothing changed.',
);

export const DRAFT_ID = { required: true, description: 'The draft.' } as const;
export const READ_REVISION = {
  required: true,
  description: 'The revision that was read. Refused when it is not the latest.',
} as const;
export const OPTIONAL_REVISION = {
  description: `${READ_REVISION.description} Default: the latest.`,
} as const;

/** A mutation's input as a service takes it: with the draft's key, and the viewer as the actor. */
export function reviewOf<Input extends { id: string }>(input: Input, viewer: User) {
  return { ...input, id: keyOf('Draft', input.id), actorId: viewer.id };
}
