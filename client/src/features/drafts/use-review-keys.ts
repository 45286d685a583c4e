import { useMay } from '../../api/access.tsx';
import type { PostFragment } from '../../api/generated.ts';
import { focusCard, focusedDraftId } from './card-focus.ts';
import { withReplacement } from './replacement.ts';
import type { Review } from './use-review.ts';
import { useShortcuts } from './use-shortcuts.ts';

export function useReviewKeys(review: Review): void {
  const { drafts, steps } = review;
  const mayReview = useMay('NEWSROOM');

  function step(by: 1 | -1) {
    const at = drafts.findIndex(({ id }) => id === focusedDraftId());
    const first = drafts.find(({ status }) => status === 'PENDING') ?? drafts[0];
    focusCard((at < 0 ? first : drafts[at + by])?.id);
  }

  const onFocused = (act: (draft: PostFragment) => unknown) => () => {
    const draft = review.focused();
    if (draft) act(draft);
    else steps.say('Press J to go to a draft first.');
  };

  function fix(draft: PostFragment) {
    if (review.editing.has(draft.id)) return review.startEditing(draft.id);
    const fixed = draft.obstacles.map((one) => withReplacement(draft.content, one)).find(Boolean);
    if (fixed) return review.replaceText(draft, fixed);
    steps.say('This draft has no figure with a fact to offer.');
  }

  useShortcuts(mayReview && review.overlay === null && drafts.length > 0, {
    next: () => step(1),
    previous: () => step(-1),
    approve: onFocused((draft) => review.setStatus(draft, 'APPROVED', { onward: true })),
    decline: onFocused((draft) => review.setStatus(draft, 'DECLINED', { onward: true })),
    edit: onFocused(({ id }) => review.startEditing(id)),
    fix: onFocused(fix),
    reprompt: onFocused(({ id }) => review.open({ kind: 'reprompt', id })),
    history: onFocused(({ id }) => review.open({ kind: 'history', id })),
    copy: onFocused((draft) => review.copy(draft)),
    select: onFocused((draft) => {
      review.toggle(draft);
      step(1);
    }),
    selectPending: () => review.selectPending(),
    approveSelected: () => void review.judgeSelection('APPROVED'),
    declineSelected: () => void review.judgeSelection('DECLINED'),
    undo: () => void review.undo(),
    clear: () => review.selected.clear(),
    help: () => review.open({ kind: 'help' }),
  });
}
