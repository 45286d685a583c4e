import { LineSeries, LineStyle } from 'lightweight-charts';
import type { BacktestLineFragment } from '../../api/generated.ts';
import { quantityText } from '../../finance/numbers.tsx';
import { useChart } from '../../ui/use-chart.ts';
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
  const container = useChart(lines, (chart, paint) => {
    chart.applyOptions({ rightPriceScale: { scaleMargins: { top: 0.06, bottom: 0.06 } } });
    for (const { strategy, curve } of lines.toReversed()) {
      const { tone, width, style } = STROKES[strategy];
      const look = { color: paint(tone), lineWidth: width, lineStyle: STYLES[style] };
      chart
        .addSeries(LineSeries, { ...look, priceLineVisible: false, priceFormat: DOLLARS })
        .setData(curve.map(({ date, equity }) => ({ time: date, value: Number(equity.amount) })));
    }
  });
  return <div ref={container} style={{ height }} />;
}
