import { createChart, type IChartApi } from 'lightweight-charts';
import { theme, type Token } from './theme.ts';

/** A chart in the app's colours that fills its container. */
export function blankChart(container: HTMLElement, paint: (token: Token) => string): IChartApi {
  return createChart(container, {
    autoSize: true,
    layout: {
      background: { color: paint('surface') },
      textColor: paint('neutral'),
      fontFamily: theme.fontFamily,
      fontSize: 11,
    },
    localization: { locale: 'en-US' },
    grid: { vertLines: { visible: false }, horzLines: { visible: false } },
    rightPriceScale: { borderVisible: false, entireTextOnly: true },
    timeScale: { borderColor: paint('border'), lockVisibleTimeRangeOnResize: true },
    // The wheel and a swipe belong to the page.
    handleScroll: false,
    handleScale: false,
  });
}
