import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Needs } from '../../api/access.tsx';
import type { PostFragment } from '../../api/generated.ts';
import { FactDialog } from './fact-dialog.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import { PostedDialog } from './posted-dialog.tsx';
import { RepromptDialog } from './reprompt-dialog.tsx';
import { ReviewBar } from './review-bar.tsx';
import { ReviewProvider, useReview } from './review-context.tsx';
import { ShortcutHelp } from './shortcut-help.tsx';
import { useReviewKeys } from './use-review-keys.ts';
import { useReviewOf } from './use-review.ts';

const DRAFT_DIALOGS = { reprompt: RepromptDialog, history: HistoryDialog, posted: PostedDialog };

function OpenDialog() {
  const { overlay, drafts, open } = useReview();
  const close = () => open(null);
  if (overlay === null) return null;
  if (overlay.kind === 'help') return <ShortcutHelp onClose={close} />;
  if (overlay.kind === 'fact') return <FactDialog moveId={overlay.moveId} onClose={close} />;
  const draft = drafts.find(({ id }) => id === overlay.id);
  const DraftDialog = DRAFT_DIALOGS[overlay.kind];
  return draft && <DraftDialog draft={draft} onClose={close} />;
}

interface Props {
  /** In the order in which `children` show their cards. */
  drafts: PostFragment[];
  children: ReactNode;
}

/** Gives the cards inside it their keys, selection, undo and dialogs. */
export function DraftReview({ drafts, children }: Props) {
  const review = useReviewOf(drafts);
  useReviewKeys(review);
  return (
    <ReviewProvider review={review}>
      <Stack gap="md">
        {children}
        <Needs scope="NEWSROOM">
          <ReviewBar />
        </Needs>
      </Stack>
      <OpenDialog />
    </ReviewProvider>
  );
}
