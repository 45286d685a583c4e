import { TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { PostFragment } from '../../api/generated.ts';
import { PLATFORMS } from '../../finance/platforms.ts';
import { nameOf } from './draft-words.ts';
import { FormDialog } from './form-dialog.tsx';
import { useReview } from './review-context.tsx';

export function PostedDialog({ draft, onClose }: { draft: PostFragment; onClose: () => void }) {
  const { steps } = useReview();
  const [url, setUrl] = useInputState(
    (draft.postedRevision === draft.revision && draft.postedUrl) || '',
  );

  async function mark() {
    const { refusal } = await steps.markPosted(draft, url);
    if (!refusal) steps.say(`Marked as posted: ${nameOf(draft)}.`);
    return refusal;
  }

  return (
    <FormDialog title="Mark as posted" submit="Mark as posted" onSubmit={mark} onClose={onClose}>
      <TextInput
        data-autofocus
        inputMode="url"
        label="Link to the post, if you like"
        description={`Candor cannot see ${PLATFORMS[draft.platform].label}, so it takes your word. The mark stays in the history.`}
        placeholder="https://"
        value={url}
        onChange={setUrl}
      />
    </FormDialog>
  );
}
