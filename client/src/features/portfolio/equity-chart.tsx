import { AreaSeries, LineSeries } from 'lightweight-charts';
import type { CurvePointFragment } from '../../api/generated.ts';
import { quantityText } from '../../finance/numbers.tsx';
import { useChart } from '../../ui/use-chart.ts';

const SERIES = {
  priceLineVisible: false,
  priceFormat: { type: 'custom', minMove: 1, formatter: (usd: number) => quantityText(usd, 0) },
} as const;

interface Props {
  /** Must keep its identity between renders, or the chart is drawn afresh. */
  points: CurvePointFragment[];
  height: number;
  onPoint: (date: string | undefined) => void;
}

export default function EquityChart({ points, height, onPoint }: Props) {
  const container = useChart(points, (chart, paint, drawn) => {
    const valuesOf = (line: 'equity' | 'benchmark') =>
      drawn.map(({ date, [line]: money }) =>
        money ? { time: date, value: Number(money.amount) } : { time: date },
      );
    chart.applyOptions({ rightPriceScale: { scaleMargins: { top: 0.08, bottom: 0.12 } } });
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

    chart.subscribeCrosshairMove(({ logical }) => onPoint(drawn[logical ?? -1]?.date));
  });
  return <div ref={container} style={{ height }} />;
}
