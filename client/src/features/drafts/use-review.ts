import { useMap, useSet } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { DraftStatus, PostFragment } from '../../api/generated.ts';
import { focusCard, focusEditor, focusedDraftId } from './card-focus.ts';
import { nextPending } from './review-order.ts';
import { dropUnsaved, unsavedIds } from './unsaved-text.ts';
import { useAnswers } from './use-answers.ts';
import type { Outcome, Verdict } from './use-draft-changes.ts';
import { useReviewSteps } from './use-review-steps.ts';

/** Why a draft was left as it was. */
export interface Refusal {
  text: string;
  /** Its obstacles are the reason, and the card lists them already. */
  obstructed: boolean;
}

/** What lies over the page. */
export type Overlay =
  | { kind: 'help' }
  | { kind: 'fact'; moveId: string }
  | { kind: 'reprompt' | 'history' | 'posted'; id: string };

const UNSAVED = 'Save or discard your edit first.';

const isObstructed = (draft: PostFragment | undefined, status: DraftStatus) =>
  status === 'APPROVED' && draft !== undefined && draft.obstacles.length > 0;

/** The state of one list's review. `listed` are in the order in which they are shown. */
export function useReviewOf(listed: PostFragment[]) {
  const { record, latest } = useAnswers(listed);
  const steps = useReviewSteps(record);
  const drafts = listed.map(latest);
  /** With the revision that was selected, so that a text changed since is refused. */
  const selected = useMap<string, number>();
  const editing = useSet(useState(unsavedIds)[0]);
  /** They stay on their cards while the manager goes on, until the next try. */
  const refusals = useMap<string, Refusal>();
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const awaited = useRef(new Set<string>());
  const selection = drafts.filter(({ id }) => selected.has(id));

  // Worked out when a key asks, since an answer may have come since the last render.
  const pendingAfter = (id: string | undefined) =>
    nextPending(listed.map(latest), id, awaited.current);
  const isWaiting = (draft: PostFragment) =>
    draft.status === 'PENDING' && !awaited.current.has(draft.id);

  function note({ id, refusal }: Outcome, obstructed = false) {
    if (refusal) refusals.set(id, { text: refusal, obstructed });
    else refusals.delete(id);
  }

  /** `onward` moves the focus at once, unless a refusal is to be expected. */
  async function setStatus(draft: PostFragment, status: DraftStatus, { onward = false } = {}) {
    const { id } = draft;
    if (editing.has(id)) return steps.say(UNSAVED);
    if (awaited.current.has(id)) return;
    const obstructed = isObstructed(draft, status);
    const next = onward && !obstructed ? pendingAfter(id) : undefined;
    focusCard(next?.id ?? id);
    if (!obstructed) selected.delete(id);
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
    for (const { id } of selection) awaited.current.add(id);
    const last = selection.at(-1)?.id;
    focusCard(pendingAfter(last)?.id ?? last);
    const seen = selection.map((draft) => ({
      ...draft,
      revision: selected.get(draft.id) ?? draft.revision,
    }));
    selected.clear();
    const outcomes = await steps.judgeAll(seen, verdict);
    for (const [index, outcome] of outcomes.entries()) {
      const draft = selection[index];
      awaited.current.delete(outcome.id);
      note(outcome, isObstructed(draft, verdict));
      if (draft && outcome.refusal) selected.set(draft.id, draft.revision);
    }
    // Only if nothing else is left: otherwise the manager is already reading the next draft.
    const refused = outcomes.find(({ refusal }) => refusal);
    if (focusedDraftId() === last) focusCard(refused?.id);
  }

  return {
    drafts,
    latest,
    steps,
    selected,
    selection,
    editing,
    refusals,
    overlay,
    open: setOverlay,
    setStatus,
    judgeSelection,
    focused: () => listed.map(latest).find(({ id }) => id === focusedDraftId()),
    toggle({ id, revision }: PostFragment) {
      if (selected.has(id)) selected.delete(id);
      else selected.set(id, revision);
    },
    selectPending() {
      for (const { id, revision } of listed.map(latest).filter(isWaiting))
        selected.set(id, revision);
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
