import { useState } from 'react';
import { useFeedRevision } from '../../api/feed.tsx';
import { useKeptDraftsQuery, type ListedPostFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';

/** The API's largest page. */
const MOST_KEPT = 100;

/**
 * The listed drafts, and with them, still live, those that have left the list since it was opened.
 * Otherwise a card would vanish under the cursor, and the next key would act on an unread one.
 */
export function useSteadyList(listed: ListedPostFragment[]) {
  const [shown, setShown] = useState(listed);
  const listedIds = new Set(listed.map(({ id }) => id));
  const departed = shown.filter(({ id }) => !listedIds.has(id)).slice(-MOST_KEPT);
  const [{ data }] = useRefresh(
    useKeptDraftsQuery({ variables: { first: MOST_KEPT, ids: departed.map(({ id }) => id) } }),
    useFeedRevision('MOVE', 'DRAFT'),
  );
  const kept = departed.map(
    (draft) => data?.drafts.nodes.find(({ id }) => id === draft.id) ?? draft,
  );
  const drafts = [...listed, ...kept].toSorted(
    (one, other) => other.createdAt.localeCompare(one.createdAt) || other.id.localeCompare(one.id),
  );
  if (drafts.length !== shown.length || drafts.some((draft, index) => draft !== shown[index]))
    setShown(drafts);
  return { drafts, keptCount: kept.length, letGo: () => setShown(listed) };
}
