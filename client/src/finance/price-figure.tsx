import { Box, Group } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import type { CandleFragment } from '../api/generated.ts';
import { ChartCredit } from '../ui/chart-credit.tsx';
import { lazyPart } from '../ui/lazy-part.tsx';
import { Loading } from '../ui/loaded.tsx';
import { Tag } from '../ui/tag.tsx';
import type { Overlay } from './chart-series.ts';
import { formatInstant } from './dates.ts';

const Candles = lazyPart(() => import('./candles.tsx'));

interface Props {
  prices: { bars: CandleFragment[]; source: string; stale: boolean; fetchedAt: string };
  /** Must keep its identity between renders, or the chart is drawn afresh. */
  overlay: Overlay;
  height: number;
  lastPrice?: number;
  description: string;
  legend?: ReactNode;
}

/** Candles, with a caption that says where they came from. */
export function PriceFigure({ prices, overlay, height, lastPrice, description, legend }: Props) {
  const { bars, source, stale, fetchedAt } = prices;
  return (
    <Box component="figure" m={0} aria-label={description}>
      <Suspense fallback={<Loading height={height} />}>
        <Candles bars={bars} overlay={overlay} height={height} lastPrice={lastPrice} />
      </Suspense>
      <Group component="figcaption" justify="space-between" gap={4} mt={6} fz="xs" c="dimmed">
        {legend}
        {stale && <Tag tone="amber" label={`Stale: from ${formatInstant(fetchedAt)}`} />}
        <span>
          Prices: {source} · <ChartCredit />
        </span>
      </Group>
    </Box>
  );
}
