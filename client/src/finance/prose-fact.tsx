import { Stack, Text } from '@mantine/core';
import type { FigureFragment } from '../api/generated.ts';
import { OutsideLink } from '../ui/outside-link.tsx';
import { Tag } from '../ui/tag.tsx';
import { formatInstant } from './dates.ts';
import { Change, Money, Percent, Quantity } from './numbers.tsx';

type Fact = NonNullable<FigureFragment['fact']>;

/** A whole headline, or about a sentence on each side of a figure in an article. */
const EXCERPT_REACH = 140;

export function FactValue({ fact }: { fact: Pick<Fact, 'unit' | 'value' | 'currency'> }) {
  const { unit, value, currency } = fact;
  switch (unit) {
    case 'TEXT':
      return null;
    case 'MONEY':
      return (
        <Money
          compact
          value={value === null ? null : { amount: value, currency: currency ?? '' }}
        />
      );
    case 'CHANGE':
      return <Change value={value} />;
    case 'FRACTION':
      return <Percent value={value} />;
    case 'NUMBER':
      return <Quantity value={value} decimals={2} />;
  }
}

function excerpt(words: string, figure: string): string {
  const at = Math.max(0, words.indexOf(/\d[\d,.]*\d|\d/.exec(figure)?.[0] ?? figure));
  const from = Math.max(0, at - EXCERPT_REACH);
  const to = from + 2 * EXCERPT_REACH;
  return `${from > 0 ? '…' : ''}${words.slice(from, to)}${to < words.length ? '…' : ''}`;
}

/** What stands behind a figure, or that nothing does. */
export function FigureBasis({ figure: { fact, text } }: { figure: FigureFragment }) {
  if (!fact) {
    return (
      <Stack gap={4} align="flex-start">
        <Tag tone="loss" label="Unsupported" />
        <Text size="sm">
          No fact or cited article matches {text} as it is used here. Do not rely on it.
        </Text>
      </Stack>
    );
  }
  const proposed = fact.topic === 'PROPOSAL';
  return (
    <Stack gap={4} align="flex-start">
      {proposed && <Tag tone="violet" label="A proposal, not a fact" />}
      <Text size="sm">{fact.label}</Text>
      {fact.value === null ? (
        <Text size="sm" maw="100%">
          <OutsideLink url={fact.url}>{excerpt(fact.text ?? '', text)}</OutsideLink>
        </Text>
      ) : (
        <Text fw={620}>
          <FactValue fact={fact} />
        </Text>
      )}
      <Text size="xs" c="dimmed">
        {fact.source} · {fact.undated && 'found '}
        {formatInstant(fact.asOf)}
      </Text>
      {fact.stale && <Tag tone="amber" label="Stale" />}
    </Stack>
  );
}
