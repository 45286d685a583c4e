import type { PostFragment } from '../../api/generated.ts';

type Placed = Pick<PostFragment, 'platform' | 'move'> & { persona: { key: string } };
type Judged = Pick<PostFragment, 'id' | 'status'>;

/** A row for each persona, with its short post first. */
export const byPersona = (one: Placed, other: Placed) =>
  one.persona.key.localeCompare(other.persona.key) || other.platform.localeCompare(one.platform);

/** Moves keep the order of their first drafts. */
export function groupByMove<Draft extends Placed>(drafts: Draft[]) {
  const moves = new Map<string, Draft['move']>(drafts.map(({ move }) => [move.id, move]));
  return [...moves.values()].map((move) => ({
    move,
    drafts: drafts.filter((draft) => draft.move.id === move.id).toSorted(byPersona),
  }));
}

/** The first pending draft after this one, going round to those that were skipped. */
export function nextPending<Draft extends Judged>(
  drafts: Draft[],
  id: string | undefined,
  judged: ReadonlySet<string>,
): Draft | undefined {
  const at = drafts.findIndex((draft) => draft.id === id);
  return [...drafts.slice(at + 1), ...drafts.slice(0, Math.max(at, 0))].find(
    (draft) => draft.status === 'PENDING' && !judged.has(draft.id),
  );
}
