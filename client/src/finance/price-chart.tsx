import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { usePricesQuery } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { Loaded } from '../ui/loaded.tsx';
import type { Overlay } from './chart-series.ts';
import { addDays } from './dates.ts';
import { PriceFigure } from './price-figure.tsx';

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
  const query = useRefresh(
    usePricesQuery({
      variables: {
        symbol,
        from: addDays(day, -DAYS_BEFORE),
        to: addDays(day, daysAfter),
        basis: day,
        incognito,
      },
    }),
  );
  return (
    <Loaded query={query} what="the chart" height={HEIGHT}>
      {({ instrument }) => {
        if (!instrument?.prices.bars.length)
          return (
            <Text size="sm" c="dimmed">
              No source has these prices any more.
            </Text>
          );
        return (
          <PriceFigure
            prices={instrument.prices}
            overlay={overlay}
            height={HEIGHT}
            description={description}
            legend={legend}
          />
        );
      }}
    </Loaded>
  );
}
