import { BaselineSeries, LineStyle } from 'lightweight-charts';
import { addDays } from '../../finance/dates.ts';
import { quantityText } from '../../finance/numbers.tsx';
import { useChart } from '../../ui/use-chart.ts';
import type { DailyResult } from './daily-results.ts';

/** `days` must keep its identity between renders, or the chart is drawn afresh. */
export default function TotalChart({ days, height }: { days: DailyResult[]; height: number }) {
  const container = useChart(days, (chart, paint, drawn) => {
    const [first] = drawn;
    if (!first) return;
    chart.applyOptions({ rightPriceScale: { scaleMargins: { top: 0.08, bottom: 0.08 } } });
    const series = chart.addSeries(BaselineSeries, {
      baseValue: { type: 'price', price: 0 },
      priceLineVisible: false,
      priceFormat: { type: 'custom', minMove: 1, formatter: (sum: number) => quantityText(sum, 0) },
      lineWidth: 2,
      topLineColor: paint('gain'),
      topFillColor1: `${paint('gain')}30`,
      topFillColor2: `${paint('gain')}08`,
      bottomLineColor: paint('loss'),
      bottomFillColor1: `${paint('loss')}08`,
      bottomFillColor2: `${paint('loss')}30`,
    });
    series.setData([
      { time: addDays(first.date, -1), value: 0 },
      ...drawn.map(({ date, total }) => ({ time: date, value: total })),
    ]);
    series.createPriceLine({
      price: 0,
      color: paint('line'),
      lineStyle: LineStyle.Solid,
      axisLabelVisible: false,
    });
  });
  return <div ref={container} style={{ height }} />;
}
