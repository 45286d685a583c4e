import { counted, formatChange, formatMoney, formatPercent } from '../../domain/text/formats.ts';
import type { Estimate, Report } from './backtest-query.ts';

const dollars = ({ amount }: { amount: string }) => formatMoney(Number(amount), 'USD');

export function estimateText(estimate: Estimate): string {
  const { decisionCount, dayCount, from, to, usage, budget, notices } = estimate;
  const cost = usage.cost ? `about ${dollars(usage.cost)}` : 'a cost that is unknown';
  return [
    `${counted(decisionCount, 'decision')} on ${counted(dayCount, 'day')}, from ${from} to ${to}.`,
    usage.modelCalls === 0
      ? 'No model is asked, so it costs nothing.'
      : `Up to ${counted(usage.modelCalls, 'model call')}, for ${cost}.`,
    ...(budget ? [`The budget stops it at ${dollars(budget)}.`] : []),
    ...notices,
  ].join('\n');
}

function tableOf({ performance, benchmark }: Report): string[] {
  const names = {
    DESK: 'The desk',
    BENCHMARK: benchmark,
    EQUAL_WEIGHT: 'Equal weight',
    MOMENTUM: 'Momentum',
  };
  const rows = performance.map((line) => [
    names[line.strategy],
    formatChange(line.totalReturn),
    formatChange(line.maxDrawdown),
    line.sharpeRatio?.toFixed(2) ?? '-',
    line.turnover === null ? '-' : formatPercent(line.turnover, 0),
    formatPercent(line.invested, 0),
  ]);
  if (rows.length === 0) return [];
  return [['', 'Return', 'Drawdown', 'Sharpe', 'Turnover', 'Invested'], ...rows].map(
    ([name = '', ...cells]) => name.padEnd(13) + cells.map((cell) => cell.padStart(11)).join(''),
  );
}

export function reportText(report: Report): string {
  const { symbols, from, to, engine, doneCount, usage, trackRecord, warnings } = report;
  const cost = usage.cost ? dollars(usage.cost) : 'cost unknown';
  const calls =
    usage.modelCalls > 0 ? ` · ${counted(usage.modelCalls, 'model call')}, ${cost}` : '';
  const forecasts = trackRecord.forecasts.map(
    ({ error, noChangeError }) =>
      `The trend forecast was off by ${formatPercent(error.value)} on average, and "no change" by ${formatPercent(noChangeError.value)}.`,
  );
  return [
    [
      `${counted(symbols.length, 'symbol')} from ${from} to ${to} · ${engine} · ${counted(doneCount, 'decision')}${calls}`,
    ],
    tableOf(report),
    [`Backtest record: ${trackRecord.answer}`, ...forecasts],
    warnings.map(({ message }) => `! ${message}`),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
