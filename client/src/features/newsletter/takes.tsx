import { Group, Text } from '@mantine/core';
import type { NewsletterCardFragment } from '../../api/generated.ts';
import { personaTone } from '../../finance/personas.ts';
import { PLATFORMS } from '../../finance/platforms.ts';
import { Fold } from '../../ui/fold.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './newsletter.module.css';

type Take = NewsletterCardFragment['takes'][number];

/** Each is shown whole, since a cut could lose its parody label. */
function TakeGrid({ takes }: { takes: Take[] }) {
  return (
    <div className={classes.takes}>
      {takes.map(({ id, persona, platform, content }) => (
        <figure key={id}>
          <Group component="figcaption" gap="xs">
            <Tag label={persona.name} tone={personaTone(persona.key)} />
            <Text span size="xs" c="dimmed">
              {persona.parodyOf ? 'Parody for' : 'For'} {PLATFORMS[platform].label}
            </Text>
          </Group>
          <blockquote>{content}</blockquote>
        </figure>
      ))}
    </div>
  );
}

/** A voice's long take is folded away where its short one says the same. */
export function Takes({ takes, foldName }: { takes: Take[]; foldName: string }) {
  if (takes.length === 0) return null;
  const brief = new Set(
    takes.flatMap(({ platform, persona }) => (platform === 'X' ? persona.key : [])),
  );
  const longer = takes.filter(
    ({ platform, persona }) => platform !== 'X' && brief.has(persona.key),
  );
  return (
    <>
      <TakeGrid takes={takes.filter((take) => !longer.includes(take))} />
      {longer.length > 0 && (
        <Fold name={foldName} label={`Longer posts (${longer.length})`}>
          <TakeGrid takes={longer} />
        </Fold>
      )}
    </>
  );
}
