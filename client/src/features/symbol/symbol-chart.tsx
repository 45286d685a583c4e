import { Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { Link, useSearch } from '@tanstack/react-router';
import { useMemo } from 'react';
import { useMay } from '../../api/access.tsx';
import { useDesk } from '../../api/desk.ts';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  SymbolChartDocument,
  type SymbolChartQuery,
  type SymbolChartQueryVariables,
  useSymbolMarksQuery,
  type TradedFragment,
} from '../../api/generated.ts';
import { useRefresh, useRecordRefresh } from '../../api/refresh.ts';
import { useTicks } from '../../api/ticks.ts';
import { useReading } from '../../api/use-reading.ts';
import { addDays, formatDay } from '../../finance/dates.ts';
import { Change } from '../../finance/numbers.tsx';
import { PriceFigure } from '../../finance/price-figure.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { colorOf } from '../../ui/theme.ts';
import { useSetSearch } from '../../ui/url-state.ts';
import { overlayOf, type FlaggedMove } from './chart-marks.ts';
import classes from './symbol.module.css';

const RANGE_DAYS = new Map([
  ['1M', 31],
  ['3M', 92],
  ['6M', 183],
  ['1Y', 366],
  ['5Y', 1827],
]);
const DEFAULT_RANGE = '3M';
/** The desk's time was read when the app opened, and a chart can stay open for days. */
const DAYS_AHEAD = 30;
/** Years of bars are too heavy for every tick. The last price has a line of its own meanwhile. */
const BARS_EVERY_MS = 60_000;
const HEIGHT = 340;
const LISTED_MOVES = 3;

function MoveLinks({ symbol, moves }: { symbol: string; moves: FlaggedMove[] }) {
  if (!useMay('RESEARCH') || moves.length === 0) return null;
  return (
    <Group gap={6}>
      <Text size="xs" c="dimmed">
        Explain:
      </Text>
      {moves
        .slice(-LISTED_MOVES)
        .toReversed()
        .map(({ date, change }) => (
          <Link key={date} to="/explain" search={{ symbol, date }} className={classes.move}>
            {formatDay(date)} <Change value={change} />
          </Link>
        ))}
    </Group>
  );
}

function Legend({ someFills }: { someFills: boolean }) {
  const keys = [
    ['violet', '●', 'Flagged move'],
    ['teal', '■', 'Decision'],
    ['accent', '▲', 'You bought'],
    ['orange', '▼', someFills ? 'You sold (latest 100 fills)' : 'You sold'],
  ] as const;
  return (
    <Group gap="0 10px">
      {keys.map(([tone, shape, meaning]) => (
        <span key={tone}>
          <span style={{ color: colorOf(tone) }} aria-hidden>
            {shape}
          </span>{' '}
          {meaning}
        </span>
      ))}
    </Group>
  );
}

export function SymbolChart({
  instrument: { symbol, simulated, quote },
}: {
  instrument: TradedFragment;
}) {
  const { range: asked = DEFAULT_RANGE } = useSearch({ strict: false });
  const range = RANGE_DAYS.has(asked) ? asked : DEFAULT_RANGE;
  const setSearch = useSetSearch();
  const today = useDesk().now.slice(0, 10);
  // Files that end long ago would otherwise give an empty chart.
  const end = quote?.stale ? quote.at.slice(0, 10) : today;
  const from = addDays(end, -(RANGE_DAYS.get(range) ?? 0));
  const query = useRefresh(
    useReading<SymbolChartQuery, SymbolChartQueryVariables>(
      SymbolChartDocument,
      { symbol, from, to: addDays(today, DAYS_AHEAD) },
      ({ instrument }) => instrument !== null,
    ),
    useTicks(BARS_EVERY_MS),
  );
  const [{ data: own }] = useRecordRefresh(
    useSymbolMarksQuery({ variables: { symbol, simulated } }),
    useFeedRevision('DECISION'),
  );
  const moves = query[0].data?.instrument?.anomalies;
  const overlay = useMemo(() => overlayOf(moves ?? [], own), [moves, own]);
  return (
    <Stack gap="xs">
      <SegmentedControl
        aria-label="Range"
        size="xs"
        style={{ alignSelf: 'flex-start' }}
        data={[...RANGE_DAYS.keys()]}
        value={range}
        onChange={(chosen) => void setSearch({ range: chosen })}
      />
      <Loaded query={query} what="the chart" height={HEIGHT + 64}>
        {({ instrument }) =>
          instrument?.prices.bars.length ? (
            <PriceFigure
              prices={instrument.prices}
              overlay={overlay}
              height={HEIGHT}
              lastPrice={quote ? Number(quote.price.amount) : undefined}
              description={`Daily candles and volume of ${symbol} since ${formatDay(from)}`}
              legend={
                <Legend someFills={!!own && own.trades.totalCount > own.trades.nodes.length} />
              }
            />
          ) : (
            <Text size="sm" c="dimmed">
              Its source has no prices in this range.
            </Text>
          )
        }
      </Loaded>
      <MoveLinks symbol={symbol} moves={moves ?? []} />
    </Stack>
  );
}
