import { Button, Group, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { flushSync } from 'react-dom';
import { useDesk } from '../../api/desk.ts';
import type { PostFragment } from '../../api/generated.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { nameOf } from './draft-words.ts';
import { FormDialog } from './form-dialog.tsx';
import { useReview } from './review-context.tsx';

/** The API's limit. */
const LONGEST_INSTRUCTIONS = 1000;

export function RepromptDialog({ draft, onClose }: { draft: PostFragment; onClose: () => void }) {
  const review = useReview();
  const [instructions, setInstructions] = useInputState('');
  if (useDesk().engine === 'RULES') {
    const edit = () => {
      flushSync(onClose);
      review.startEditing(draft.id);
    };
    return (
      <Dialog title="Reprompting needs a model" onClose={onClose}>
        <Text size="sm">
          This desk runs on RULES, whose templates cannot follow instructions. The owner can set up
          a model.
        </Text>
        <Group justify="flex-end" gap="xs">
          <LinkButton to="/setup" variant="default">
            Set up a model
          </LinkButton>
          <Button data-autofocus onClick={edit}>
            Edit it by hand
          </Button>
        </Group>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={`Reprompt: ${nameOf(draft)}`}
      submit="Rewrite"
      onSubmit={async () => (await review.steps.reprompt(draft, instructions)).refusal}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        required
        label="Instructions"
        description="They change the wording, and add no fact. The present text stays in the history."
        placeholder="Shorter, and lead with the figure"
        maxLength={LONGEST_INSTRUCTIONS}
        value={instructions}
        onChange={setInstructions}
      />
    </FormDialog>
  );
}
