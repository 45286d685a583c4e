import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconBrandLinkedin, IconBrandX, IconCheck, IconCopy } from '@tabler/icons-react';
import type { Platform, PostFragment } from '../../api/generated.ts';
import { RulesTag } from '../../finance/labels.tsx';
import { Quantity } from '../../finance/numbers.tsx';
import { Prose } from '../../finance/prose.tsx';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { Tag } from '../../ui/tag.tsx';
import { colorOf, type Tone } from '../../ui/theme.ts';
import classes from './drafts.module.css';

const PERSONA_TONES: Record<string, Tone> = { buffett: 'gain', trump: 'orange', burry: 'loss' };

const PLATFORMS = {
  X: { name: 'X', icon: IconBrandX, unit: 'weighted' },
  LINKEDIN: { name: 'LinkedIn', icon: IconBrandLinkedin, unit: 'characters' },
};

function DraftCard({ draft }: { draft: PostFragment }) {
  const { persona, content, length, lengthLimit } = draft;
  const { name, icon: Logo, unit } = PLATFORMS[draft.platform];
  const unsupported = draft.figures.flatMap(({ fact, text }) => (fact ? [] : text));
  const { copy, copied, error } = useClipboard();
  const outcome = error ? 'Cannot copy' : copied && 'Copied';
  useAnnouncement(outcome || null);
  return (
    <article className={classes.post} aria-label={`${persona.name} parody for ${name}`}>
      <Group gap="xs" wrap="nowrap">
        <span className={classes.avatar}>
          <Logo size={18} aria-hidden />
        </span>
        <Stack gap={2} align="flex-start" flex={1}>
          <Tag label={persona.name} tone={PERSONA_TONES[persona.key]} />
          <Text size="xs" c="dimmed">
            Parody · draft for {name}
          </Text>
        </Stack>
        <RulesTag engine={draft.engine} />
      </Group>
      <p className={classes.content}>
        <Prose text={content} figures={draft.figures} field="content" />
      </p>
      {unsupported.length > 0 && (
        <Text size="xs" fw={600} c={colorOf('loss')}>
          Correct before posting. No fact supports: {unsupported.join('; ')}
        </Text>
      )}
      <Group justify="space-between">
        <Text size="xs" c="dimmed">
          <Quantity value={length} /> of <Quantity value={lengthLimit} /> {unit}
        </Text>
        <Button
          variant="default"
          size="compact-sm"
          fz="xs"
          leftSection={
            copied ? <IconCheck size={14} aria-hidden /> : <IconCopy size={14} aria-hidden />
          }
          onClick={() => copy(content)}
        >
          {outcome || 'Copy'}
        </Button>
      </Group>
    </article>
  );
}

/** A row for each platform, and in it a card for each persona. */
export function DraftCards({ drafts, platform }: { drafts: PostFragment[]; platform?: Platform }) {
  const shown = drafts
    .filter((draft) => draft.platform === (platform ?? draft.platform))
    .toSorted(
      (one, other) =>
        other.platform.localeCompare(one.platform) ||
        one.persona.key.localeCompare(other.persona.key),
    );
  if (shown.length === 0)
    return (
      <Text size="sm" c="dimmed">
        No drafts were written{platform && ` for ${PLATFORMS[platform].name}`}.
      </Text>
    );
  return (
    <SimpleGrid cols={{ base: 1, md: 3 }} spacing="sm">
      {shown.map((draft) => (
        <DraftCard key={draft.id} draft={draft} />
      ))}
    </SimpleGrid>
  );
}
