import { Text } from '@mantine/core';
import { useDesk } from '../../api/desk.ts';
import { useTradeAddMutation } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { announce } from '../../ui/announcer.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { blankDraft, inputOf, type TradeDraft } from './trade-draft.ts';
import { TradeForm, type Book } from './trade-form.tsx';
import { wallClockOf } from './trade-time.ts';
import { useJournalView } from './use-journal-view.ts';

export function AddTrade({ book, onClose }: { book: Book; onClose: () => void }) {
  const [, addTrade] = useTradeAddMutation();
  const { attempt, busy, problem } = useAttempt();
  const setSearch = useSetSearch();
  const today = wallClockOf(useDesk().now, book.timeZone).day;
  const only = book.accounts.length === 1 ? book.accounts[0] : undefined;
  const account = useJournalView().inUrl.account ?? only ?? 'Typed in';

  async function add(draft: TradeDraft) {
    const result = await attempt(() => addTrade({ input: inputOf(draft, book.timeZone) }));
    if (result?.__typename !== 'Trade') return;
    announce('The trade was added');
    onClose();
    await setSearch({ trade: result.id }, { push: true, keepScroll: true });
  }

  return (
    <Dialog title="Type in a trade" sticky onClose={onClose}>
      <Text size="sm" c="dimmed">
        One that you made elsewhere. It places no order, and is matched only with trades of the same
        account.
      </Text>
      <TradeForm
        book={book}
        initial={blankDraft(today, account)}
        action="Add the trade"
        busy={busy}
        problem={problem}
        onSubmit={(draft) => void add(draft)}
        onCancel={onClose}
      />
    </Dialog>
  );
}
