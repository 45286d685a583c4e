import { InvalidInputError } from '../../domain/failures/refusals.ts';

/** A place in the order of all events. The first two are 64-bit integers, kept as text. */
export interface FeedPlace {
  position: string;
  id: string;
  /** Of the era that holds the position. */
  tag: string | null;
}

const LOSSES = {
  CURSOR_EXPIRED: 'That cursor has expired: events after it are no longer kept.',
  CURSOR_UNKNOWN:
    "That cursor is not from this feed. It is another database's, or newer than the backup that was restored.",
};

/** The feed cannot go on from a cursor without a gap. */
export class LostCursorError extends InvalidInputError {
  readonly code: keyof typeof LOSSES;

  constructor(code: keyof typeof LOSSES) {
    super(`${LOSSES[code]} Take feedCursor, read the present state, and subscribe after it.`);
    this.code = code;
  }
}

export function cursorOf({ position, id, tag }: FeedPlace): string {
  return tag === null ? `${position}-${id}` : `${position}-${id}-${tag}`;
}

export function placeOf(cursor: string): FeedPlace {
  const [, position, id, tag = null] =
    /^(\d{1,18})-(\d{1,18})(?:-([\da-f]{10}))?$/.exec(cursor) ?? [];
  if (position === undefined || id === undefined) {
    throw new InvalidInputError(
      'That is not a feed cursor. Pass the cursor of an event, or feedCursor.',
    );
  }
  return { position, id, tag };
}
