import { Group, Text, useComputedColorScheme } from '@mantine/core';
import { LineStyle, type IPriceLine } from 'lightweight-charts';
import { useEffect, useRef, useState } from 'react';
import type { CandleFragment } from '../api/generated.ts';
import { blankChart } from '../ui/blank-chart.ts';
import { paintOf, type Token } from '../ui/theme.ts';
import { drawSeries, priceDecimals, type Overlay } from './chart-series.ts';
import { formatDay } from './dates.ts';
import { Quantity } from './numbers.tsx';

interface Props {
  bars: CandleFragment[];
  overlay: Overlay;
  height: number;
  /** A line that follows the quote, without the chart being drawn afresh. */
  lastPrice?: number;
}

export default function Candles({ bars, overlay, height, lastPrice }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const lastLine = useRef<IPriceLine>(null);
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const [pointedAt, setPointedAt] = useState<CandleFragment>();

  useEffect(() => {
    if (!container.current) return;
    const paint = (token: Token) => paintOf(token, scheme);
    const chart = blankChart(container.current, paint);
    chart.applyOptions({
      rightPriceScale: { scaleMargins: { top: overlay.marked ? 0.18 : 0.1, bottom: 0.24 } },
      // Room for a pin on the last bar.
      timeScale: { rightOffsetPixels: overlay.pins ? 10 : undefined },
    });
    lastLine.current = drawSeries(chart, bars, overlay, paint).createPriceLine({
      price: 0,
      color: paint('neutral'),
      lineStyle: LineStyle.SparseDotted,
      lineVisible: false,
      axisLabelVisible: false,
    });
    // The library's least, half a pixel, would silently cut five years to two.
    chart.timeScale().applyOptions({ minBarSpacing: 0.05 });
    chart.timeScale().fitContent();
    chart.subscribeCrosshairMove(({ logical }) => setPointedAt(bars[logical ?? -1]));
    return () => chart.remove();
  }, [bars, overlay, scheme]);

  useEffect(() => {
    if (lastPrice === undefined) return;
    lastLine.current?.applyOptions({ price: lastPrice, lineVisible: true, axisLabelVisible: true });
  });

  const bar = pointedAt ?? bars.find(({ date }) => date === overlay.marked?.day) ?? bars.at(-1);
  return (
    <>
      {bar && (
        <Group gap="0 10px" fz="xs" c="dimmed">
          <b>{formatDay(bar.date)}</b>
          {Object.entries({ O: bar.open, H: bar.high, L: bar.low, C: bar.close }).map(
            ([name, price]) => (
              <span key={name}>
                {name} <Quantity value={price} decimals={priceDecimals(bar.close)} />
              </span>
            ),
          )}
          {bar.volume !== null && (
            <span>
              Vol <Quantity value={bar.volume} decimals={0} />
            </span>
          )}
        </Group>
      )}
      {overlay.pins && (
        <Text size="xs" h="1lh" truncate>
          {overlay.pins
            .filter(({ day }) => day === bar?.date)
            .map(({ note }) => note)
            .join(' · ')}
        </Text>
      )}
      <div ref={container} style={{ height }} />
    </>
  );
}
