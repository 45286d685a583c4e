import { Box, Group, Text } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { usePricesQuery } from '../api/generated.ts';
import { Loaded, Loading } from '../ui/loaded.tsx';
import { Tag } from '../ui/tag.tsx';
import type { Overlay } from './chart-series.ts';
import { addDays, formatInstant } from './dates.ts';

const Candles = lazy(() => import('./candles.tsx'));

const HEIGHT = 290;
/** About sixty sessions: enough to show what is usual, and few enough to read on a phone. */
const DAYS_BEFORE = 85;

interface Props {
  symbol: string;
  /** Prices are shown as they traded on this day. */
  day: string;
  daysAfter?: number;
  /** Keeps the symbol out of the server's cache. */
  incognito?: boolean;
  /** Must keep its identity between renders, or the chart is drawn afresh. */
  overlay: Overlay;
  description: string;
  legend?: ReactNode;
}

export function PriceChart({
  symbol,
  day,
  daysAfter = 0,
  incognito = false,
  overlay,
  description,
  legend,
}: Props) {
  const query = usePricesQuery({
    variables: {
      symbol,
      from: addDays(day, -DAYS_BEFORE),
      to: addDays(day, daysAfter),
      basis: day,
      incognito,
    },
  });
  return (
    <Loaded query={query} what="the chart" height={HEIGHT}>
      {({ instrument }) => {
        if (!instrument?.prices.bars.length)
          return (
            <Text size="sm" c="dimmed">
              No source has these prices any more.
            </Text>
          );
        const { bars, source, stale, fetchedAt } = instrument.prices;
        return (
          <Box component="figure" m={0} aria-label={description}>
            <Suspense fallback={<Loading height={HEIGHT} />}>
              <Candles bars={bars} overlay={overlay} height={HEIGHT} />
            </Suspense>
            <Group component="figcaption" justify="space-between" gap={4} mt={6} fz="xs" c="dimmed">
              {legend}
              {stale && <Tag tone="amber" label={`Stale: from ${formatInstant(fetchedAt)}`} />}
              <span>
                Prices: {source} · Chart by{' '}
                <Text
                  inherit
                  component="a"
                  td="underline"
                  c="dimmed"
                  href="https://www.tradingview.com/"
                  target="_blank"
                  rel="noopener noreferrer"
                  title="TradingView Lightweight Charts™, © TradingView, Inc."
                >
                  TradingView
                </Text>
              </span>
            </Group>
          </Box>
        );
      }}
    </Loaded>
  );
}
