import { useComputedColorScheme } from '@mantine/core';
import type { IChartApi } from 'lightweight-charts';
import { useEffect, useEffectEvent, useRef } from 'react';
import { blankChart } from './blank-chart.ts';
import { paintOf, type Token } from './theme.ts';

/**
 * Gives the ref for the container of a chart of days that shows them all. It is drawn afresh when
 * the colour scheme or the identity of `data` changes.
 */
export function useChart<Data>(
  data: Data,
  draw: (chart: IChartApi, paint: (token: Token) => string, data: Data) => void,
) {
  const container = useRef<HTMLDivElement>(null);
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const drawOn = useEffectEvent(draw);
  useEffect(() => {
    if (!container.current) return undefined;
    const paint = (token: Token) => paintOf(token, scheme);
    const chart = blankChart(container.current, paint);
    chart.timeScale().applyOptions({ fixLeftEdge: true, fixRightEdge: true, minBarSpacing: 0.01 });
    drawOn(chart, paint, data);
    chart.timeScale().fitContent();
    return () => chart.remove();
  }, [data, scheme]);
  return container;
}
