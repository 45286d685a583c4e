import { useMap, useSet } from '@mantine/hooks';
import { createContext, use, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { DraftStatus, PostFragment } from '../../api/generated.ts';
import { focusCard, focusEditor, focusedDraftId } from './card-focus.ts';
import { nextPending } from './review-order.ts';
import { dropUnsaved, unsavedIds } from './unsaved-text.ts';
import type { Outcome, Verdict } from './use-draft-changes.ts';
import { useReviewSteps } from './use-review-steps.ts';

/** What lies over the page. */
export type Overlay =
  | { kind: 'help' }
  | { kind: 'fact'; moveId: string }
  | { kind: 'reprompt' | 'history' | 'posted'; id: string };

const UNSAVED = 'Save or discard your edit first.';

/** The state of one list's review. `drafts` are in the order in which they are shown. */
export function useReviewOf(drafts: PostFragment[]) {
  const steps = useReviewSteps();
  const selected = useSet<string>();
  const editing = useSet(useState(unsavedIds)[0]);
  /** They stay on their cards while the manager goes on, until the next try. */
  const refusals = useMap<string, { text: string; obstructed: boolean }>();
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const awaited = useRef(new Set<string>());
  const selection = drafts.filter(({ id }) => selected.has(id));

  function note({ id, refusal }: Outcome, obstructed = false) {
    if (refusal) refusals.set(id, { text: refusal, obstructed });
    else refusals.delete(id);
  }

  const isObstructed = (draft: PostFragment | undefined, status: DraftStatus) =>
    status === 'APPROVED' && draft !== undefined && draft.obstacles.length > 0;

  /** `onward` moves the focus at once, unless a refusal is to be expected. */
  async function setStatus(draft: PostFragment, status: DraftStatus, { onward = false } = {}) {
    const { id } = draft;
    if (editing.has(id)) return steps.say(UNSAVED);
    if (awaited.current.has(id)) return;
    const obstructed = isObstructed(draft, status);
    const next = onward && !obstructed ? nextPending(drafts, id, awaited.current) : undefined;
    focusCard(next?.id ?? id);
    if (draft.status === status) return;
    awaited.current.add(id);
    note(await steps.setStatus(draft, status), obstructed);
    awaited.current.delete(id);
  }

  async function judgeSelection(verdict: Verdict) {
    if (selection.length === 0) return steps.say('Select some drafts first.');
    const unsaved = selection.find(({ id }) => editing.has(id));
    if (unsaved) {
      focusCard(unsaved.id);
      return steps.say(UNSAVED);
    }
    const ids = new Set(selection.map(({ id }) => id));
    selected.clear();
    const outcomes = await steps.judgeAll(selection, verdict);
    for (const [index, outcome] of outcomes.entries()) {
      note(outcome, isObstructed(selection[index], verdict));
      if (outcome.refusal) selected.add(outcome.id);
    }
    const refused = outcomes.find(({ refusal }) => refusal);
    focusCard((refused ?? nextPending(drafts, undefined, ids) ?? outcomes.at(-1))?.id);
  }

  return {
    drafts,
    steps,
    selected,
    selection,
    editing,
    refusals,
    overlay,
    open: setOverlay,
    setStatus,
    judgeSelection,
    focused: () => drafts.find(({ id }) => id === focusedDraftId()),
    toggle: (id: string) => void (selected.delete(id) || selected.add(id)),
    select(some: PostFragment[]) {
      for (const { id } of some) selected.add(id);
    },
    startEditing(id: string) {
      flushSync(() => editing.add(id));
      focusEditor(id);
    },
    stopEditing(id: string) {
      if (focusedDraftId() === id) focusCard(id);
      dropUnsaved(id);
      editing.delete(id);
      refusals.delete(id);
    },
    async replaceText(draft: PostFragment, content: string) {
      focusCard(draft.id);
      note(await steps.edit(draft, content));
    },
    async copy({ content, obstacles }: PostFragment) {
      if (obstacles.length > 0) return steps.say('Correct the draft before you copy it.');
      try {
        await navigator.clipboard.writeText(content);
        steps.say('Copied.');
      } catch {
        steps.say('The browser would not copy it. Select the text instead.');
      }
    },
    async undo() {
      const outcomes = await steps.undo();
      for (const outcome of outcomes) note(outcome);
      focusCard(outcomes[0]?.id);
    },
  };
}

export type Review = ReturnType<typeof useReviewOf>;

export const ReviewContext = createContext<Review | null>(null);

export function useReview(): Review {
  const review = use(ReviewContext);
  if (!review) throw new Error('useReview needs a DraftReview');
  return review;
}
