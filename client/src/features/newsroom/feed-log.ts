/** The feed keeps this many events, and while it is paused as many again. */
export const KEPT_EVENTS = 200;

export interface FeedLog<Entry> {
  /** The latest, newest first. */
  entries: Entry[];
  /** How many there have been in all. */
  total: number;
}

export const EMPTY_LOG: FeedLog<never> = { entries: [], total: 0 };

export function withEntry<Entry>({ entries, total }: FeedLog<Entry>, entry: Entry): FeedLog<Entry> {
  return { entries: [entry, ...entries].slice(0, KEPT_EVENTS), total: total + 1 };
}

/** `paused` is the log as it was at the pause, and `clearedAt` its total when last cleared. */
export function viewOf<Entry>(
  log: FeedLog<Entry>,
  paused: FeedLog<Entry> | null,
  clearedAt: number,
): { shown: Entry[]; waiting: number } {
  const { entries, total } = paused ?? log;
  return { shown: entries.slice(0, total - clearedAt), waiting: log.total - total };
}
