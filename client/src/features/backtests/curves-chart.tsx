import { useComputedColorScheme } from '@mantine/core';
import { LineSeries, LineStyle } from 'lightweight-charts';
import { useEffect, useRef } from 'react';
import type { BacktestLineFragment } from '../../api/generated.ts';
import { quantityText } from '../../finance/numbers.tsx';
import { blankChart } from '../../ui/blank-chart.ts';
import { paintOf, type Token } from '../../ui/theme.ts';
import { STROKES } from './words.ts';

const STYLES = { solid: LineStyle.Solid, dotted: LineStyle.Dotted };
const DOLLARS = {
  type: 'custom',
  minMove: 1,
  formatter: (usd: number) => quantityText(usd, 0),
} as const;

export default function CurvesChart({
  lines,
  height,
}: {
  lines: BacktestLineFragment[];
  height: number;
}) {
  const container = useRef<HTMLDivElement>(null);
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });

  useEffect(() => {
    if (!container.current) return;
    const paint = (token: Token) => paintOf(token, scheme);
    const chart = blankChart(container.current, paint);
    chart.applyOptions({
      rightPriceScale: { scaleMargins: { top: 0.06, bottom: 0.06 } },
      timeScale: { fixLeftEdge: true, fixRightEdge: true, minBarSpacing: 0.01 },
    });
    for (const { strategy, curve } of lines.toReversed()) {
      const { tone, width, style } = STROKES[strategy];
      const look = { color: paint(tone), lineWidth: width, lineStyle: STYLES[style] };
      chart
        .addSeries(LineSeries, { ...look, priceLineVisible: false, priceFormat: DOLLARS })
        .setData(curve.map(({ date, equity }) => ({ time: date, value: Number(equity.amount) })));
    }
    chart.timeScale().fitContent();
    return () => chart.remove();
  }, [lines, scheme]);

  return <div ref={container} style={{ height }} />;
}
