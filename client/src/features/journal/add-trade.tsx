import { Modal, Text } from '@mantine/core';
import { useState } from 'react';
import { useDesk } from '../../api/desk.ts';
import { errorText } from '../../api/error-text.ts';
import { useTradeAddMutation } from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { blankDraft, inputOf, type TradeDraft } from './trade-draft.ts';
import { TradeForm, type Book } from './trade-form.tsx';
import { wallClockOf } from './trade-time.ts';
import { useJournalView } from './use-journal-view.ts';

interface Props {
  book: Book;
  opened: boolean;
  onClose: () => void;
}

function NewTrade({ book, onClose }: Omit<Props, 'opened'>) {
  const [{ fetching }, addTrade] = useTradeAddMutation();
  const [problem, setProblem] = useState<string | null>(null);
  const setSearch = useSetSearch();
  const today = wallClockOf(useDesk().now, book.timeZone).day;
  const only = book.accounts.length === 1 ? book.accounts[0] : undefined;
  const account = useJournalView().inUrl.account ?? only ?? 'Typed in';

  async function add(draft: TradeDraft) {
    const { data, error } = await addTrade({ input: inputOf(draft, book.timeZone) });
    const result = data?.result;
    if (result?.__typename === 'Trade') {
      announce('The trade was added');
      onClose();
      return setSearch({ trade: result.id }, { push: true, keepScroll: true });
    }
    const message = result?.message ?? errorText(error);
    setProblem(message);
    announce(message);
  }

  return (
    <TradeForm
      book={book}
      initial={blankDraft(today, account)}
      action="Add the trade"
      busy={fetching}
      problem={problem}
      onSubmit={(draft) => void add(draft)}
      onCancel={onClose}
    />
  );
}

export function AddTrade({ opened, ...form }: Props) {
  return (
    // With no fading out, a double click cannot add it twice.
    <Modal.Root
      opened={opened}
      onClose={form.onClose}
      closeOnClickOutside={false}
      centered
      transitionProps={{ duration: 0 }}
    >
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Body>
          <Modal.Title fw={650}>Type in a trade</Modal.Title>
          <Text size="sm" c="dimmed" mt={6} mb="sm">
            One that you made elsewhere. It places no order, and is matched only with trades of the
            same account.
          </Text>
          <NewTrade {...form} />
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
