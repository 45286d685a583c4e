import { Box, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useMemo } from 'react';
import type { MoveDetailFragment } from '../../api/generated.ts';
import { formatDay, formatInstant } from '../../finance/dates.ts';
import { CauseTags, RevisedTag } from '../../finance/labels.tsx';
import { Change, Money } from '../../finance/numbers.tsx';
import { PriceChart } from '../../finance/price-chart.tsx';
import { Prose } from '../../finance/prose.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { STRENGTHS } from '../../finance/vocabulary.ts';
import { Fold } from '../../ui/fold.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { MoveStatistics } from './move-statistics.tsx';

/** Enough to show whether the move held. */
const DAYS_AFTER = 21;

export function MoveSummary({ move }: { move: MoveDetailFragment }) {
  const { instrument, statistics } = move;
  const { date, change, isAnomaly } = statistics;
  const overlay = useMemo(
    () => ({ marked: { day: date, rose: change >= 0, label: formatDay(date).replace(/,.*/, '') } }),
    [date, change],
  );
  return (
    <Panel title="The move" untitled>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="xl" verticalSpacing="lg">
        <Stack gap="sm">
          <Group gap="4px 16px">
            <Title order={2} fz={44} lh={1} fw={750} lts="-0.02em">
              <Change value={change} />
            </Title>
            <Box flex="1 1 13rem">
              <Text component="div" fw={620}>
                <SymbolLink symbol={instrument.symbol} /> · {instrument.name}
              </Text>
              <Text size="sm" c="dimmed">
                {statistics.unfinished ? 'Stood' : 'Closed'} at <Money value={move.close} /> on{' '}
                {formatDay(date)}
              </Text>
            </Box>
          </Group>
          <Group gap={6}>
            {!isAnomaly && <Tag label="An ordinary day" />}
            <CauseTags {...move} />
            {move.strength && move.cause === 'COMPANY_NEWS' && (
              <Tag {...STRENGTHS[move.strength]} />
            )}
            {move.earningsDate && (
              <Tag label={`Earnings report of ${formatDay(move.earningsDate)}`} />
            )}
            {statistics.gapSince && (
              <Tag tone="amber" label={`Days missing: since ${formatDay(statistics.gapSince)}`} />
            )}
            {statistics.unfinished && <Tag label="Still trading: the figures can change" />}
            <RevisedTag revisedAt={move.revisedAt} />
          </Group>
          {move.stale && (
            <Notice kind="caution" title="Stale prices">
              {move.source} failed, so these are its prices of {formatInstant(move.fetchedAt)}.
            </Notice>
          )}
          {move.explanation && (
            <Text lh={1.55}>
              <Prose text={move.explanation} figures={move.figures} field="explanation" />
            </Text>
          )}
          {move.cause && !move.explanation && (
            <Text c="dimmed">
              {move.revisedAt
                ? 'It has had no explanation since it was revised.'
                : 'The model failed to write an explanation.'}{' '}
              The cause and the evidence come from code, and stand.
            </Text>
          )}
          {!move.explanation && <Text lh={1.55}>{move.summary}</Text>}
          <Fold name="statistics" label="Statistics">
            {move.explanation && (
              <Text size="sm" mb="sm">
                {move.summary}
              </Text>
            )}
            <MoveStatistics statistics={statistics} />
          </Fold>
        </Stack>
        <Box miw={0}>
          <PriceChart
            symbol={instrument.symbol}
            day={date}
            daysAfter={DAYS_AFTER}
            overlay={overlay}
            description={`Daily candles and volume of ${instrument.symbol}, with ${formatDay(date)} marked`}
          />
        </Box>
      </SimpleGrid>
    </Panel>
  );
}
