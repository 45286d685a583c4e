import type { AutopilotSessionsQueryVariables, SessionRowFragment } from '../../api/generated.ts';

/** Sessions that have worked end one at a time, so the first of these ended last. */
export const LATEST_ENDED: AutopilotSessionsQueryVariables = {
  first: 5,
  status: ['COMPLETED', 'FAILED', 'CANCELLED'],
};

/** Enough for a reload or a lost connection. What ended while the app was closed is not news. */
const NEWS_FOR_MS = 15 * 60_000;

export type EndedSession = Pick<
  SessionRowFragment,
  'id' | 'status' | 'overdue' | 'dryRun' | 'finishedAt' | 'summary'
>;

function endingOf({ status, overdue }: EndedSession): string | null {
  if (overdue) return 'ran too long';
  return status === 'COMPLETED' || status === 'FAILED' ? status.toLowerCase() : null;
}

/** When the latest of them ended; 0 with none. */
export const markOf = ([latest]: readonly EndedSession[]) =>
  latest?.finishedAt ? Date.parse(latest.finishedAt) : 0;

/** What to say of the sessions that ended after the mark, oldest first. */
export function noticesOf(sessions: readonly EndedSession[], mark: number, now: number) {
  const since = Math.max(mark, now - NEWS_FOR_MS);
  return sessions.toReversed().flatMap((session) => {
    const { id, dryRun, finishedAt, summary } = session;
    const ending = endingOf(session);
    if (!ending || !finishedAt || Date.parse(finishedAt) <= since) return [];
    return { id, title: `Autopilot ${dryRun ? 'dry run' : 'session'} ${ending}`, body: summary };
  });
}
