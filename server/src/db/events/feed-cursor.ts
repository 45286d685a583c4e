import { InvalidInputError } from '../../domain/failures/refusals.ts';

/** A place in the order of all events. Both are 64-bit integers, kept as text. */
export interface FeedPlace {
  position: string;
  id: string;
}

export function cursorOf({ position, id }: FeedPlace): string {
  return `${position}-${id}`;
}

export function placeOf(cursor: string): FeedPlace {
  const [, position, id] = /^(\d{1,18})-(\d{1,18})$/.exec(cursor) ?? [];
  if (position === undefined || id === undefined) {
    throw new InvalidInputError(
      'That is not a feed cursor. Pass the cursor of an event, or feedCursor.',
    );
  }
  return { position, id };
}
