import { Group, NativeSelect, Paper, Stack, Text } from '@mantine/core';
import { IconActivity } from '@tabler/icons-react';
import { useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  usePersonaPreviewMutation,
  usePreviewMovesQuery,
  type PersonaPreviewInput,
  type PersonaPreviewMutation,
  type PreviewMoveFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { formatDay } from '../../finance/dates.ts';
import { RulesTag } from '../../finance/labels.tsx';
import { changeText, Quantity } from '../../finance/numbers.tsx';
import { PLATFORMS } from '../../finance/platforms.ts';
import { CAUSES } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import classes from './personas.module.css';

type Preview = Extract<PersonaPreviewMutation['result'], { posts: unknown }>;
type Subject = Omit<PersonaPreviewInput, 'moveId'>;

function choiceOf({ id, cause, instrument, statistics }: PreviewMoveFragment) {
  if (!cause) return [];
  const move = `${instrument.symbol} ${changeText(statistics.change)}`;
  return [{ value: id, label: `${move} · ${formatDay(statistics.date)} · ${CAUSES[cause].label}` }];
}

function Post({ post, engine }: { post: Preview['posts'][number] } & Pick<Preview, 'engine'>) {
  const { label, icon: Logo } = PLATFORMS[post.platform];
  return (
    <Paper component="article" aria-label={`${label} post`} withBorder p="sm">
      <Group justify="space-between" gap="xs" mb={6}>
        <Group gap={6}>
          <Logo size={16} aria-hidden />
          <Text size="sm" fw={600}>
            {label} post
          </Text>
          <RulesTag engine={engine} />
        </Group>
        <Text size="xs" c="dimmed">
          <Quantity value={post.length} /> of <Quantity value={post.lengthLimit} />
        </Text>
      </Group>
      <Text size="sm" className={classes.post} mb={post.faults.length > 0 ? 'xs' : 0}>
        {post.content}
      </Text>
      {post.faults.length > 0 && (
        <Notice kind="failure" title="This could not be approved">
          {post.faults.join(' ')}
        </Notice>
      )}
    </Paper>
  );
}

function Trial({ of, choices }: { of: Subject; choices: ReturnType<typeof choiceOf> }) {
  const { move } = useSearch({ from: '/personas' });
  const setSearch = useSetSearch();
  const [{ data }, preview] = usePersonaPreviewMutation();
  const { attempt, busy, problem } = useAttempt();
  const [shownFor, setShownFor] = useState<string | null>(null);
  const moveId = (choices.find(({ value }) => value === move) ?? choices[0])?.value;
  const input = { ...of, moveId };
  const result = data?.result;

  async function write() {
    if (!(await attempt(() => preview({ input })))) return;
    setShownFor(JSON.stringify(input));
    announce('The preview is ready');
  }

  return (
    <Stack gap="sm">
      <Group align="flex-end" gap="xs">
        <NativeSelect
          label="Move"
          flex="1 1 240px"
          data={choices}
          value={moveId}
          onChange={({ target }) => void setSearch({ move: target.value })}
        />
        <BusyButton size="sm" busy={busy} onClick={() => void write()}>
          {busy ? 'Writing…' : 'Preview'}
        </BusyButton>
      </Group>
      {problem && <Notice kind="failure">{problem}</Notice>}
      {result?.__typename === 'PersonaPreview' && (
        <>
          {!busy && shownFor !== JSON.stringify(input) && (
            <Notice kind="caution">This is from before your last change. Preview it again.</Notice>
          )}
          {result.parodyOf && of.persona && result.parodyOf !== of.persona.parodyOf && (
            <Notice>It names {result.parodyOf}, so every post is labelled as a parody.</Notice>
          )}
          {result.posts.map((post) => (
            <Post key={post.platform} post={post} engine={result.engine} />
          ))}
        </>
      )}
    </Stack>
  );
}

export function PersonaPreview({ of }: { of: Subject }) {
  const query = useRefresh(usePreviewMovesQuery(), useFeedRevision('MOVE'));
  return (
    <Panel title="Preview" hint="What it would write about a move. No draft is stored.">
      <Loaded query={query} what="the moves" height={60}>
        {({ moves }) => {
          const choices = moves.nodes.flatMap(choiceOf);
          if (choices.length > 0) return <Trial of={of} choices={choices} />;
          const action = <LinkButton to="/newsroom">Scan for moves</LinkButton>;
          return (
            <Empty icon={IconActivity} title="No move to try it on" action={action}>
              A preview uses a move that was explained or found by a scan.
            </Empty>
          );
        }}
      </Loaded>
    </Panel>
  );
}
