import type { CombinedError } from 'urql';
import { errorText } from '../../api/error-text.ts';
import {
  useDraftApproveMutation,
  useDraftDeclineMutation,
  useDraftEditMutation,
  useDraftMarkPostedMutation,
  useDraftReopenMutation,
  useDraftRepromptMutation,
  useDraftRestoreMutation,
  useDraftsApproveMutation,
  useDraftsDeclineMutation,
  type DraftEditMutation,
  type DraftStatus,
  type PostFragment,
} from '../../api/generated.ts';

/** Every change names the revision that was on screen, so none acts on words that nobody read. */
export interface Seen {
  id: string;
  revision: number;
}

export type Verdict = Exclude<DraftStatus, 'PENDING'>;

/** The draft's revision afterwards, and why nothing changed, if so. */
export type Outcome = Seen & { refusal: string | null };

const seenOf = ({ id, revision }: Seen): Seen => ({ id, revision });

/** The API's changes to drafts, each answered in the same shape. */
export function useDraftChanges(onAnswer: (draft: PostFragment) => void) {
  const [, approve] = useDraftApproveMutation();
  const [, decline] = useDraftDeclineMutation();
  const [, reopen] = useDraftReopenMutation();
  const [, edit] = useDraftEditMutation();
  const [, reprompt] = useDraftRepromptMutation();
  const [, restore] = useDraftRestoreMutation();
  const [, markPosted] = useDraftMarkPostedMutation();
  const [, approveAll] = useDraftsApproveMutation();
  const [, declineAll] = useDraftsDeclineMutation();

  async function outcomeOf(
    seen: Seen,
    answer: Promise<{ data?: DraftEditMutation; error?: CombinedError }>,
  ): Promise<Outcome> {
    const { data, error } = await answer;
    if (data?.result.__typename !== 'Draft')
      return { ...seenOf(seen), refusal: data?.result.message ?? errorText(error) };
    onAnswer(data.result);
    return { ...seenOf(data.result), refusal: null };
  }

  return {
    setStatus(seen: Seen, status: DraftStatus) {
      const change = { APPROVED: approve, DECLINED: decline, PENDING: reopen }[status];
      return outcomeOf(seen, change({ input: seenOf(seen) }));
    },
    edit: (seen: Seen, content: string) =>
      outcomeOf(seen, edit({ input: { ...seenOf(seen), content } })),
    reprompt: (seen: Seen, instructions: string) =>
      outcomeOf(seen, reprompt({ input: { ...seenOf(seen), instructions } })),
    restore: (seen: Seen, toRevision: number) =>
      outcomeOf(seen, restore({ input: { ...seenOf(seen), toRevision } })),
    markPosted: (seen: Seen, url: string) =>
      outcomeOf(seen, markPosted({ input: { ...seenOf(seen), url } })),

    async judgeAll(drafts: Seen[], verdict: Verdict): Promise<Outcome[]> {
      const change = verdict === 'APPROVED' ? approveAll : declineAll;
      const { data, error } = await change({ input: { drafts: drafts.map(seenOf) } });
      const result = data?.result;
      if (result?.__typename === 'DraftBatch')
        for (const { draft } of result.outcomes) if (draft) onAnswer(draft);
      return drafts.map((seen, index) => ({
        ...seenOf(seen),
        refusal:
          result?.__typename === 'DraftBatch'
            ? (result.outcomes[index]?.refusal ?? null)
            : (result?.message ?? errorText(error)),
      }));
    },
  };
}
