import { Button, Group, Text } from '@mantine/core';
import { IconMessageCircle } from '@tabler/icons-react';
import { useState } from 'react';
import { Needs, useMaySwitchToDemo } from '../../api/access.tsx';
import { useCoachChatClearMutation, useCoachChatQuery } from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { refusalIn } from '../../api/refusal.ts';
import { useSession } from '../../api/session.tsx';
import { MemoryNotices } from '../../finance/memory-notices.tsx';
import { announce } from '../../ui/announcer.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { Conversation } from './conversation.tsx';
import { Thread } from './thread.tsx';

/** Even, so that no page parts a question from its reply. */
const PAGE_SIZE = 30;

function suggestionsFor(symbol: string | null | undefined): string[] {
  return [
    'What is my costliest habit?',
    'What is my win rate?',
    ...(symbol ? [`How have I done in ${symbol}?`] : []),
    'What were my worst trades?',
    'When do I trade best?',
    'Do I hold losers too long?',
    'What do I hold?',
    'What do you remember?',
  ];
}

function NoRecord() {
  const { switchProfile } = useSession();
  const maySwitch = useMaySwitchToDemo();
  const actions = (
    <>
      <LinkButton to="/import">Import trades</LinkButton>
      {maySwitch && (
        <Button variant="default" onClick={() => switchProfile('demo')}>
          Switch to the demo trader
        </Button>
      )}
    </>
  );
  return (
    <Empty icon={IconMessageCircle} title="The coach has no trades to go on" action={actions}>
      It says only what your record supports.{' '}
      {maySwitch && 'Import your broker’s file, or try it on the demo trader’s.'}
    </Empty>
  );
}

export function CoachChat() {
  const page = usePage(PAGE_SIZE);
  const setSearch = useSetSearch();
  const [changes, setChanges] = useState(0);
  const [clearings, setClearings] = useState(0);
  const query = useRecordRefresh(useCoachChatQuery({ variables: page }), changes + clearings);
  const [, clearChat] = useCoachChatClearMutation();

  async function clear(): Promise<string | null> {
    const refusal = refusalIn(await clearChat({}));
    if (refusal !== null) return refusal;
    announce('The chat was cleared');
    setClearings(clearings + 1);
    await setSearch({ after: undefined, open: undefined });
    return null;
  }

  return (
    <>
      <MemoryNotices revision={changes} />
      <Panel title="Chat with the coach" untitled>
        <Loaded query={query} what="the chat" height={240}>
          {({
            coachChat,
            trades: {
              nodes: [latest],
            },
          }) => {
            const saved = coachChat.nodes.toReversed();
            return (
              <>
                {!latest && <NoRecord />}
                {latest && coachChat.totalCount === 0 && (
                  <Text size="sm" c="dimmed">
                    Ask about a habit, a symbol, a day or your results. Each figure opens the fact
                    behind it, and each trade opens in the journal.
                  </Text>
                )}
                <Pager size={PAGE_SIZE} page={coachChat} />
                {page.after === null ? (
                  <Conversation
                    key={clearings}
                    decisionId={null}
                    saved={saved}
                    suggestions={latest ? suggestionsFor(latest.symbol) : []}
                    placeholder="Ask about your trading"
                    onReply={() => setChanges((sofar) => sofar + 1)}
                  />
                ) : (
                  <Thread messages={saved} pending={null} replier="COACH" />
                )}
                {coachChat.totalCount > 0 && (
                  <Group justify="flex-end">
                    <Needs scope="JOURNAL">
                      <ConfirmButton
                        label="Clear the chat"
                        question="Clear the chat?"
                        confirm="Clear"
                        onConfirm={clear}
                      >
                        Its messages go for good. The coach still remembers them until you delete
                        them on the Memory page.
                      </ConfirmButton>
                    </Needs>
                  </Group>
                )}
              </>
            );
          }}
        </Loaded>
      </Panel>
    </>
  );
}
