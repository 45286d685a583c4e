import { Group, Text } from '@mantine/core';
import { IconBrain } from '@tabler/icons-react';
import { useSearch } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { useMemoriesClearMutation, useMemoriesQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { refusalIn } from '../../api/refusal.ts';
import { MemoryNotices } from '../../finance/memory-notices.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import classes from './memories.module.css';
import { MemoryItem } from './memory-item.tsx';

const PAGE_SIZE = 20;

function NoMemories() {
  const action = (
    <Needs scope="JOURNAL">
      <LinkButton to="/chat">Ask the coach</LinkButton>
    </Needs>
  );
  return (
    <Empty icon={IconBrain} title="The coach remembers nothing" action={action}>
      Each question that you ask it, and each piece of coaching on a move, is kept here.
    </Empty>
  );
}

export function Memories() {
  const { search = '' } = useSearch({ from: '/memory' });
  const setSearch = useSetSearch();
  const [deletions, setDeletions] = useState(0);
  const variables = { ...usePage(PAGE_SIZE), search };
  const query = useRefresh(useMemoriesQuery({ variables }), deletions);
  const [, clearMemories] = useMemoriesClearMutation();
  const summary = useRef<HTMLParagraphElement>(null);

  function onDeleted() {
    setDeletions((sofar) => sofar + 1);
    summary.current?.focus({ preventScroll: true });
  }

  async function clear(): Promise<string | null> {
    const refusal = refusalIn(await clearMemories({}));
    if (refusal !== null) return refusal;
    announce('All memories were deleted');
    setDeletions((sofar) => sofar + 1);
    await setSearch({ search: undefined, after: undefined });
    return null;
  }

  return (
    <>
      <MemoryNotices always revision={deletions} />
      <Panel title="Memories" untitled>
        <Loaded query={query} what="the memories" height={240}>
          {({ memories, memorySearch }) => {
            if (memories.totalCount === 0) return <NoMemories />;
            const shown = search ? memorySearch : memories.nodes;
            return (
              <>
                <Group justify="space-between" gap="xs" align="flex-end">
                  <SearchBox
                    placeholder="A word or a question"
                    value={search}
                    onChange={(sought) => void setSearch({ search: sought, after: undefined })}
                  />
                  <Needs scope="JOURNAL">
                    <ConfirmButton
                      label="Delete all"
                      question={`Delete ${counted(memories.totalCount, 'memory', 'memories')}?`}
                      confirm="Delete"
                      onConfirm={clear}
                    >
                      The coach forgets all that you told it and all that it advised, for good. Your
                      trades stay, and you can still read the chat until you clear it.
                    </ConfirmButton>
                  </Needs>
                </Group>
                <Text ref={summary} tabIndex={-1} size="sm" c="dimmed">
                  {search
                    ? `${counted(shown.length, 'memory', 'memories')} found, of ${memories.totalCount}.`
                    : `${counted(memories.totalCount, 'memory', 'memories')}.`}{' '}
                  Deleting one also removes the coach’s words from those that drew on it.
                </Text>
                {shown.length > 0 && (
                  <ul className={classes.list}>
                    {shown.map((memory) => (
                      <MemoryItem key={memory.id} memory={memory} onDeleted={onDeleted} />
                    ))}
                  </ul>
                )}
                {!search && <Pager size={PAGE_SIZE} page={memories} />}
              </>
            );
          }}
        </Loaded>
      </Panel>
    </>
  );
}
