import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { quantile } from 'simple-statistics';
import { REPORT, reportSchema, type Report } from '../server/src/cli/backtests/backtest-query.ts';
import { apiOf, type Api } from '../server/test/support/api.ts';
import { backtesterOf } from '../server/test/support/backtests.ts';
import { serveCandor } from '../server/test/support/candor-process.ts';
import { filesAsOf } from '../server/test/support/cut-folder.ts';
import { writeFolder } from '../server/test/support/market-folder.ts';
import { sharedPath } from '../server/test/support/shared-data.ts';
import type { Measure } from './measure.ts';
import { probed } from './probe.ts';
import { stockSymbols } from './reference-stocks.ts';

/** The folder's last four years. */
const TERMS = { from: '2022-03-07', to: '2026-03-06', step: 'WEEK', depth: 'PRO', news: false };
/** A year in, and before the splits of NVDA and others. */
const CUT_ON = '2023-03-06';
const ASK_EVERY_MS = 100;
const NAMES = {
  DESK: 'The desk',
  BENCHMARK: 'SPY',
  EQUAL_WEIGHT: 'Equal weight',
  MOMENTUM: 'Momentum',
};

const toDecimals = (value: number, decimals = 2) => Number(value.toFixed(decimals));

/** The built server in a process of its own, on PGlite. */
async function withServer<Result>(folder: string, work: (api: Api) => Promise<Result>) {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'candor-bench-'));
  const server = await serveCandor({ DATA_DIR: dataDir, MARKET_DATA_DIR: folder });
  try {
    return await work(apiOf(server));
  } finally {
    await server.kill('SIGKILL');
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** From the request to the finished report, while another user's query goes to the database. */
async function timedBacktest(api: Api) {
  const { result, ms, waits } = await probed(api, ASK_EVERY_MS, async () => {
    const id = await backtesterOf(api).finish({ ...TERMS, symbols: await stockSymbols() });
    return { id, report: reportSchema.parse(await api.query(REPORT, { id })) };
  });
  const { id, report } = result;
  if (report.status !== 'COMPLETED') throw new Error(`It failed: ${report.failure}`);
  return { report, seconds: ms / 1000, waits, decisions: await backtesterOf(api).decisions(id) };
}

async function decisionsOnCutData() {
  const folder = await writeFolder(await filesAsOf(sharedPath('market'), CUT_ON));
  return withServer(folder.directory, async (api) => {
    const backtester = backtesterOf(api);
    return backtester.decisions(
      await backtester.finish({ ...TERMS, symbols: await stockSymbols() }),
    );
  }).finally(() => folder.remove());
}

const percent = (label: string, value: number | null): Measure => ({
  label,
  value: toDecimals(100 * (value ?? NaN)),
  unit: '%',
});

function resultOf({ performance: lines, trackRecord }: Report): Measure[] {
  return [
    ...lines.flatMap(({ strategy, totalReturn, maxDrawdown, sharpeRatio, turnover, invested }) => [
      percent(`${NAMES[strategy]}: return`, totalReturn),
      percent('  deepest drawdown', maxDrawdown),
      { label: '  Sharpe ratio', value: toDecimals(sharpeRatio ?? NaN), unit: '' },
      percent('  turnover a year', turnover),
      percent('  invested on average', invested),
    ]),
    ...trackRecord.forecasts.flatMap(({ error, noChangeError }) => [
      percent("The trend forecast's mean error over a week", error.value),
      percent('That of "no change"', noChangeError.value),
    ]),
  ];
}

export async function backtestSuite(): Promise<Measure[]> {
  const { report, seconds, waits, decisions } = await withServer(
    sharedPath('market'),
    timedBacktest,
  );
  const cut = await decisionsOnCutData();
  const earlier = decisions.filter(({ date }) => String(date) <= CUT_ON);
  const changed = earlier.filter((decision, index) => !isDeepStrictEqual(decision, cut[index]));
  return [
    {
      label: `${report.symbols.length} stocks, weekly, over four years`,
      value: toDecimals(seconds, 1),
      unit: 's',
      atMost: 60,
    },
    { label: 'Decisions', value: report.doneCount, unit: 'decisions' },
    { label: 'Failed', value: report.failedCount, unit: 'decisions' },
    {
      label: 'A query meanwhile, 95th percentile',
      value: Math.round(quantile(waits, 0.95)),
      unit: 'ms',
      atMost: 250,
    },
    { label: 'The slowest', value: Math.round(Math.max(...waits)), unit: 'ms' },
    {
      label: `Changed by cutting the data off at ${CUT_ON}`,
      value: changed.length,
      unit: `of ${earlier.length}`,
      atMost: 0,
    },
    ...resultOf(report),
  ];
}
