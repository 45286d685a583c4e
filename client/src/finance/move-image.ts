import type { CandleFragment, MoveHeadingFragment } from '../api/generated.ts';
import { blankChart } from '../ui/blank-chart.ts';
import { paintOf, theme, type Token } from '../ui/theme.ts';
import { drawSeries } from './chart-series.ts';
import { formatDay } from './dates.ts';
import { changeText } from './numbers.tsx';

/** 16:9, which both X and LinkedIn show without cropping. */
const WIDTH = 1600;
const HEIGHT = 900;
const MARGIN = 64;
const CHART = { top: 236, width: WIDTH - 2 * MARGIN, height: 570 };
/** The library's licence asks for this on each chart. */
const CREDIT = 'Chart by TradingView Lightweight Charts™ · tradingview.com';

interface Prices {
  source: string;
  bars: CandleFragment[];
}

/** The picture leaves the app, so it does not follow the reader's colour scheme. */
const paint = (token: Token) => paintOf(token, 'light');

function candlesOf({ statistics: { date, change } }: MoveHeadingFragment, { bars }: Prices) {
  const container = document.createElement('div');
  const chart = blankChart(container, paint);
  try {
    chart.applyOptions({
      autoSize: false,
      layout: { fontSize: 24 },
      rightPriceScale: { scaleMargins: { top: 0.14, bottom: 0.26 } },
      timeScale: { rightOffsetPixels: 60 },
    });
    chart.resize(CHART.width, CHART.height);
    const label = formatDay(date).replace(/,.*/, '');
    drawSeries(chart, bars, { marked: { day: date, rose: change >= 0, label } }, paint);
    chart.timeScale().fitContent();
    return chart.takeScreenshot();
  } finally {
    chart.remove();
  }
}

function periodOf({ date, gapSince, unfinished }: MoveHeadingFragment['statistics']): string {
  const days = gapSince ? `${formatDay(gapSince)} to ${formatDay(date)}` : formatDay(date);
  return unfinished ? `${days}, before the close` : days;
}

/** A PNG of the candles up to a move, which says all that a reader needs away from its post. */
export async function moveImage(move: MoveHeadingFragment, prices: Prices): Promise<Blob> {
  const { instrument, statistics } = move;
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw the image.');
  const write = (text: string, side: 'left' | 'right', y: number, font: string, token: Token) => {
    pen.font = `${font} ${theme.fontFamily}`;
    pen.fillStyle = paint(token);
    pen.textAlign = side;
    pen.fillText(text, side === 'left' ? MARGIN : WIDTH - MARGIN, y, CHART.width / 2 - 10);
  };

  pen.fillStyle = paint('surface');
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.drawImage(candlesOf(move, prices), MARGIN, CHART.top, CHART.width, CHART.height);
  const direction = statistics.change >= 0 ? 'gain' : 'loss';
  write(instrument.symbol, 'left', 124, '700 76px', 'text');
  write(instrument.name, 'left', 176, '400 34px', 'neutral');
  write(changeText(statistics.change), 'right', 124, '700 76px', direction);
  write(periodOf(statistics), 'right', 176, '400 34px', 'neutral');
  if (instrument.simulated)
    write('SIMULATED: a fictional company and prices', 'left', 222, '700 28px', 'teal');
  write(`Daily prices and volume. Source: ${prices.source}`, 'left', 858, '400 24px', 'neutral');
  write(CREDIT, 'right', 858, '400 24px', 'neutral');
  return canvas.convertToBlob({ type: 'image/png' });
}
