import { Box, Text } from '@mantine/core';
import {
  IconChartBar,
  IconHeart,
  IconMasksTheater,
  IconMessage,
  IconMessageCircle,
  IconRepeat,
  IconSend,
  IconSpeakerphone,
  IconThumbUp,
  type Icon,
} from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import type { Platform, PostFragment } from '../../api/generated.ts';
import { personaTone } from '../../finance/personas.ts';
import { PLATFORMS } from '../../finance/platforms.ts';
import { Prose } from '../../finance/prose.tsx';
import { colorOf } from '../../ui/theme.ts';
import classes from './post.module.css';

/** Pictures of the platform's buttons, without counts: nobody has seen the post. */
const REACTIONS: Record<Platform, Record<string, Icon>> = {
  X: { Reply: IconMessageCircle, Repost: IconRepeat, Like: IconHeart, Views: IconChartBar },
  LINKEDIN: { Like: IconThumbUp, Comment: IconMessage, Repost: IconRepeat, Send: IconSend },
};

/** Hashtags and cashtags, which the platforms colour. */
const TAGS = /(?<=^|\s)(?:#\p{L}[\p{L}_]*|\$[A-Z]{1,6})(?![\p{L}\p{N}])/gu;

export const PostText = memo(function PostText({ draft }: { draft: PostFragment }) {
  const { content, figures } = draft;
  const tags = [...content.matchAll(TAGS)]
    .map(({ index, 0: tag }) => ({ start: index, end: index + tag.length }))
    .filter((tag) => figures.every(({ start, end }) => end <= tag.start || start >= tag.end));
  const prose = (from = 0, to = content.length) => (
    <Prose
      field="content"
      text={content.slice(from, to)}
      figures={figures
        .filter(({ start }) => start >= from)
        .map((figure) => ({ ...figure, start: figure.start - from, end: figure.end - from }))}
    />
  );
  return (
    <p className={classes.text}>
      {tags.map(({ start, end }, index) => (
        <span key={start}>
          {prose(tags[index - 1]?.end, start)}
          <span className={classes.tag}>{content.slice(start, end)}</span>
        </span>
      ))}
      {prose(tags.at(-1)?.end)}
    </p>
  );
});

/** The frame of a post on its platform. It has no photo or handle, which would be a real person's. */
export function PostLook({ draft, children }: { draft: PostFragment; children: ReactNode }) {
  const { persona, platform } = draft;
  const { label, icon: Logo } = PLATFORMS[platform];
  const Face = persona.parodyOf ? IconMasksTheater : IconSpeakerphone;
  return (
    <Box
      className={classes.post}
      data-platform={platform}
      __vars={{ '--tone': colorOf(personaTone(persona.key)) }}
    >
      <span className={classes.avatar}>
        <Face size={20} aria-hidden />
      </span>
      <div className={classes.author}>
        <b>{persona.name}</b>
        <Text span size="xs" c="dimmed">
          {persona.parodyOf ? 'Parody · draft' : 'Draft'} for {label}
        </Text>
      </div>
      <Logo className={classes.logo} size={20} aria-hidden />
      <div className={classes.body}>{children}</div>
      <div className={classes.reactions} aria-hidden>
        {Object.entries(REACTIONS[platform]).map(([name, Picture]) => (
          <span key={name}>
            <Picture size={16} stroke={1.5} />
            {platform === 'LINKEDIN' && name}
          </span>
        ))}
      </div>
    </Box>
  );
}
