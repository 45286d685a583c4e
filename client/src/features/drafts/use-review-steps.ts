import { useRef, useState } from 'react';
import type { DraftStatus, PostFragment } from '../../api/generated.ts';
import { counted } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import { nameOf, STATUSES } from './draft-words.ts';
import { useDraftChanges, type Outcome, type Seen, type Verdict } from './use-draft-changes.ts';

/** How to take back one draft's part in a step: by its earlier status, or its earlier text. */
type Reversal = Seen & ({ status: DraftStatus } | { toRevision: number });

export interface Report {
  text: string;
  /** Why, by the id of each draft that was left as it was. */
  refusals: ReadonlyMap<string, string>;
}

/** The API's limit for one batch. */
const BATCH_SIZE = 100;

/** What a manager does to drafts: each step reports its outcome, and can be undone. */
export function useReviewSteps(onAnswer: (draft: PostFragment) => void) {
  const changes = useDraftChanges(onAnswer);
  const [report, setReport] = useState<Report | null>(null);
  const [canUndo, setCanUndo] = useState(false);
  const steps = useRef<Reversal[][]>([]);
  const last = useRef<Promise<unknown>>(Promise.resolve());

  /** Keys come faster than answers, and an undo must follow the step that it undoes. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = last.current.then(work);
    last.current = done.catch(() => {});
    return done;
  }

  function say(text: string, outcomes: Outcome[] = []) {
    const refused = outcomes.flatMap(({ id, refusal }) =>
      refusal ? [[id, refusal] as const] : [],
    );
    setReport({ text, refusals: new Map(refused) });
    setCanUndo(steps.current.length > 0);
    announce(`${text} ${refused.length === 1 ? refused[0]?.[1] : ''}`.trim());
  }

  function remember(reversals: Reversal[]) {
    if (reversals.length > 0) steps.current.push(reversals);
  }

  async function revise(draft: PostFragment, done: string, answer: Promise<Outcome>) {
    const outcome = await answer;
    const { id, revision, refusal } = outcome;
    if (refusal) announce(refusal);
    else if (revision === draft.revision) say('The text is as it was.');
    else {
      remember([{ id, revision, toRevision: revision - 1 }]);
      say(`${done}: ${nameOf(draft)} is pending, at revision ${revision}.`);
    }
    return outcome;
  }

  async function reverse(reversal: Reversal): Promise<Outcome> {
    if ('status' in reversal) return changes.setStatus(reversal, reversal.status);
    const outcome = await changes.restore(reversal, reversal.toRevision);
    if (outcome.refusal) return outcome;
    // The old text now has a new number, by which earlier steps must know it.
    for (const earlier of steps.current.flat())
      if (earlier.id === reversal.id && earlier.revision === reversal.toRevision)
        earlier.revision = outcome.revision;
    return outcome;
  }

  return {
    report,
    canUndo,
    say,
    markPosted: changes.markPosted,
    edit: (draft: PostFragment, content: string, revision = draft.revision) =>
      inTurn(() => revise(draft, 'Saved', changes.edit({ ...draft, revision }, content))),
    restore: (draft: PostFragment, toRevision: number) =>
      inTurn(() => revise(draft, 'Restored', changes.restore(draft, toRevision))),
    // Out of turn, since a model can take a minute.
    reprompt: (draft: PostFragment, instructions: string) =>
      revise(draft, 'Rewritten', changes.reprompt(draft, instructions)),

    setStatus: (draft: PostFragment, status: DraftStatus) =>
      inTurn(async () => {
        const { id, revision } = draft;
        const outcome = await changes.setStatus(draft, status);
        const done = status === 'PENDING' ? 'Reopened' : STATUSES[status].label;
        if (!outcome.refusal) remember([{ id, revision, status: draft.status }]);
        say(`${outcome.refusal ? `Not ${done.toLowerCase()}` : done}: ${nameOf(draft)}.`, [
          outcome,
        ]);
        return outcome;
      }),

    judgeAll: (drafts: PostFragment[], verdict: Verdict) =>
      inTurn(async () => {
        const outcomes: Outcome[] = [];
        for (let at = 0; at < drafts.length; at += BATCH_SIZE)
          outcomes.push(...(await changes.judgeAll(drafts.slice(at, at + BATCH_SIZE), verdict)));
        const done = drafts.filter((_draft, index) => !outcomes[index]?.refusal);
        const refused = drafts.length - done.length;
        remember(
          done.flatMap(({ id, revision, status }) =>
            status === verdict ? [] : { id, revision, status },
          ),
        );
        const rest = refused > 0 ? ` ${refused} refused, and still selected.` : '';
        say(`${STATUSES[verdict].label} ${counted(done.length, 'draft')}.${rest}`, outcomes);
        return outcomes;
      }),

    undo: () =>
      inTurn(async () => {
        const outcomes: Outcome[] = [];
        for (const reversal of steps.current.pop() ?? []) outcomes.push(await reverse(reversal));
        const refused = outcomes.filter(({ refusal }) => refusal).length;
        if (outcomes.length === 0) say('There is nothing to undo.');
        else if (refused > 0) say(`Could not undo it for ${counted(refused, 'draft')}.`, outcomes);
        else say(`Undone, for ${counted(outcomes.length, 'draft')}.`);
        return outcomes;
      }),
  };
}
