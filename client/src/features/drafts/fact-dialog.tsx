import { TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useFactAddMutation } from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { FormDialog } from './form-dialog.tsx';
import { useReview } from './review-context.tsx';

export function FactDialog({ moveId, onClose }: { moveId: string; onClose: () => void }) {
  const { steps } = useReview();
  const [, addFact] = useFactAddMutation();
  const [text, setText] = useInputState('');
  const [source, setSource] = useInputState('');
  const [url, setUrl] = useInputState('');

  async function add() {
    const refusal = refusalIn(await addFact({ input: { moveId, text, source, url } }));
    if (refusal === null) steps.say('The fact is recorded.');
    return refusal;
  }

  return (
    <FormDialog title="Add a fact" submit="Add the fact" onSubmit={add} onClose={onClose}>
      <TextInput
        data-autofocus
        required
        label="Fact"
        description="Every draft of this move may then use its figures. It is recorded under your name."
        placeholder="Revenue rose 12% to $3.3 billion"
        value={text}
        onChange={setText}
      />
      <TextInput
        required
        label="Source"
        placeholder="The company’s quarterly report"
        value={source}
        onChange={setSource}
      />
      <TextInput
        inputMode="url"
        label="Link"
        placeholder="https://"
        value={url}
        onChange={setUrl}
      />
    </FormDialog>
  );
}
