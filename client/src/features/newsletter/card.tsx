import { Box, Group, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Needs } from '../../api/access.tsx';
import type { NewsletterCardFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { CauseTags, RulesTag, SimulatedTag } from '../../finance/labels.tsx';
import { Change, quantityText } from '../../finance/numbers.tsx';
import { Prose } from '../../finance/prose.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { STRENGTHS } from '../../finance/vocabulary.ts';
import { ExplainedTag } from '../../ui/explained-tag.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import { Tag } from '../../ui/tag.tsx';
import shared from '../../ui/ui.module.css';
import { MarkButton } from './mark-buttons.tsx';
import classes from './newsletter.module.css';
import { OwnStake } from './own-stake.tsx';
import { SmallChart } from './small-chart.tsx';
import { Takes } from './takes.tsx';

interface Props {
  card: NewsletterCardFragment;
}

function Tags({ card: { move, unread, moverCount } }: Props) {
  const { gapSince, unfinished, priceZScore } = move.statistics;
  return (
    <Group gap={6}>
      {unread && <Tag label="Unread" tone="accent" />}
      {moverCount > 0 ? <Tag label="Market day" tone="teal" /> : <CauseTags {...move} />}
      {move.cause === null && <Tag label="Cause not sought yet" />}
      {move.strength && <Tag {...STRENGTHS[move.strength]} title="Of the best article found" />}
      {move.cause && !move.strength && move.newsCovered !== false && (
        <Tag label="No evidence" title="No article was found" />
      )}
      {priceZScore !== null && (
        <ExplainedTag label={`z-score ${quantityText(priceZScore, 2)}`}>
          How far the close lies from the average of the last 20, in standard deviations. Beyond ±2
          is unusual.
        </ExplainedTag>
      )}
      {unfinished && <Tag label="Still trading" title="The figures can change" />}
      {gapSince && (
        <Tag tone="amber" label={`Since ${formatDay(gapSince)}`} title="Days are missing" />
      )}
      {move.stale && <Tag tone="amber" label="Stale prices" />}
      <RulesTag engine={move.engine} />
      <SimulatedTag simulated={move.instrument.simulated} />
    </Group>
  );
}

function Movers({ card: { movers, moverCount } }: Props) {
  if (moverCount === 0) return null;
  return (
    <Group gap="4px 16px" fz="sm">
      <b>Biggest movers</b>
      {movers.map(({ id, instrument, statistics }) => (
        <span key={id}>
          <Link to="/moves/$id" params={{ id }} title={instrument.name}>
            {instrument.symbol}
          </Link>{' '}
          <Change value={statistics.change} />
        </span>
      ))}
      {moverCount > movers.length && (
        <Text span size="sm" c="dimmed">
          and {moverCount - movers.length} more
        </Text>
      )}
    </Group>
  );
}

export function Card({ card }: Props) {
  const { move, headline, unread } = card;
  const { symbol, name } = move.instrument;
  const { date, change } = move.statistics;
  return (
    <article
      className={`${shared.panel} ${classes.card}`}
      aria-label={`${symbol} on ${formatDay(date)}`}
      data-unread={unread}
    >
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <Box miw={0}>
          <Title order={3} fz={{ base: 17, sm: 20 }}>
            <SymbolLink symbol={symbol} /> <Change value={change} />
          </Title>
          <Text size="sm" c="dimmed">
            {name} ·{' '}
            <Text span inherit display="inline-block">
              {formatDay(date)}
            </Text>
          </Text>
        </Box>
        <SmallChart closes={card.closes} rose={change >= 0} />
      </Group>
      <Tags card={card} />
      <Box maw="52rem">
        <Text fw={620} mb={4}>
          <OutsideLink url={headline.url}>{headline.text}</OutsideLink>{' '}
          <Text span size="xs" c="dimmed" display="inline-block">
            {headline.publisher}
          </Text>
        </Text>
        <Text size="sm" lh={1.55}>
          <Prose text={card.summary} figures={move.figures} field="explanation" />
        </Text>
      </Box>
      <Movers card={card} />
      <OwnStake card={card} foldName={`coaching-${symbol}-${date}`} />
      <Takes takes={card.takes} foldName={`takes-${symbol}-${date}`} />
      <Group justify="space-between">
        <Link to="/moves/$id" params={{ id: move.id }}>
          Evidence and chart
        </Link>
        <Needs scope="RESEARCH">
          <MarkButton moveId={move.id} unread={unread} />
        </Needs>
      </Group>
    </article>
  );
}
