import { useComputedColorScheme } from '@mantine/core';
import { AreaSeries, LineSeries } from 'lightweight-charts';
import { useEffect, useRef } from 'react';
import type { CurvePointFragment } from '../../api/generated.ts';
import { blankChart } from '../../ui/blank-chart.ts';
import { paintOf, type Token } from '../../ui/theme.ts';

const wholeDollars = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const SERIES = {
  priceLineVisible: false,
  priceFormat: { type: 'custom', minMove: 1, formatter: (usd: number) => wholeDollars.format(usd) },
} as const;

interface Props {
  points: CurvePointFragment[];
  height: number;
  /** Must keep its identity between renders, or the chart is drawn afresh. */
  onPoint: (date: string | undefined) => void;
}

export default function EquityChart({ points, height, onPoint }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });

  useEffect(() => {
    if (!container.current) return;
    const paint = (token: Token) => paintOf(token, scheme);
    const valuesOf = (line: 'equity' | 'benchmark') =>
      points.map(({ date, [line]: money }) =>
        money ? { time: date, value: Number(money.amount) } : { time: date },
      );
    const chart = blankChart(container.current, paint);
    chart.applyOptions({
      rightPriceScale: { scaleMargins: { top: 0.08, bottom: 0.12 } },
      timeScale: { fixLeftEdge: true, fixRightEdge: true, minBarSpacing: 0.01 },
    });
    chart
      .addSeries(LineSeries, { ...SERIES, color: paint('neutral'), lineWidth: 1 })
      .setData(valuesOf('benchmark'));
    chart
      .addSeries(AreaSeries, {
        ...SERIES,
        lineWidth: 3,
        lineColor: paint('accent'),
        topColor: `${paint('accent')}30`,
        bottomColor: `${paint('accent')}00`,
      })
      .setData(valuesOf('equity'));
    chart.timeScale().fitContent();
    chart.subscribeCrosshairMove(({ logical }) => onPoint(points[logical ?? -1]?.date));
    return () => chart.remove();
  }, [points, scheme, onPoint]);

  return <div ref={container} style={{ height }} />;
}
