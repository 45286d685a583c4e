import { Button, Checkbox, Text, TextInput } from '@mantine/core';
import {
  useDeletionPreviewQuery,
  useUserDataDeleteMutation,
  type DeletionPreviewQuery,
} from '../../api/generated.ts';
import { startOver } from '../../api/sign-in.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { counted } from '../../finance/vocabulary.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';

function DeletionForm(preview: DeletionPreviewQuery['dataDeletionPreview']) {
  const { canCloseAccount, runCount, tradeCount, openAlpacaOrderCount } = preview;
  const [, erase] = useUserDataDeleteMutation();
  const { attempt, busy, problem } = useAttempt();

  async function goAhead(field: (name: string) => string) {
    const input = {
      confirm: field('confirm'),
      closeAccount: field('close') !== '',
      leaveAlpacaOrders: field('leave') !== '',
    };
    const result = await attempt(() => erase({ input }));
    if (result?.__typename === 'UserDataDeletion')
      startOver(result.accountClosed ? '/' : '/account?deleted=true');
  }

  return (
    <Form onSubmit={goAhead}>
      <Text size="sm">
        This deletes{' '}
        <b>
          {counted(runCount, 'run')} and {counted(tradeCount, 'trade')}
        </b>
        , with your orders, paper accounts, backtests, chat, memories, watchlist, webhooks and
        preferences. It cannot be undone. Moves and drafts stay, without your name.
      </Text>
      {openAlpacaOrderCount > 0 && (
        <Checkbox
          name="leave"
          label={`Leave ${counted(openAlpacaOrderCount, 'order')} open at Alpaca`}
          description="What is left open can still fill, and Candor will not record it. Otherwise, cancel in Portfolio first."
        />
      )}
      {canCloseAccount && (
        <Checkbox
          name="close"
          label="Close my account too"
          description="Your password and keys stop working, and coming back takes a new invitation."
        />
      )}
      <TextInput label="Type DELETE to confirm" name="confirm" autoComplete="off" required />
      {problem && <Notice kind="failure">{problem}</Notice>}
      <Button type="submit" ml="auto" aria-disabled={busy}>
        {busy ? 'Deleting…' : 'Delete for good'}
      </Button>
    </Form>
  );
}

export function DeletionDialog({ onClose }: { onClose: () => void }) {
  const query = useDeletionPreviewQuery({ requestPolicy: 'network-only' });
  return (
    <Dialog title="Delete your data?" onClose={onClose}>
      <Loaded query={query} what="what would be deleted">
        {({ dataDeletionPreview }) => <DeletionForm {...dataDeletionPreview} />}
      </Loaded>
    </Dialog>
  );
}
