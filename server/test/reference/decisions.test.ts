import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createDemoSource } from '../../src/adapters/demo/demo-source.ts';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import { createMarketData } from '../../src/services/market/market-data.ts';
import { runDesk, runDeskOnModel } from '../support/decision-run.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

function marketIn(directory: string) {
  const clock = { now: () => Date.now() };
  return createMarketData({
    demo: createDemoSource(clock),
    real: { source: createFolderSource(directory), live: false },
    cache: { get: async () => null, put: async () => {} },
    clock,
    timeoutMs: () => 20_000,
  });
}

/** A copy of what one symbol needs, without the bars, headlines and filings from after that day. */
function folderCutAfter(symbol: string, lastDay: string): string {
  const directory = mkdtempSync(path.join(tmpdir(), 'candor-cut-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const copy = (file: string, dayOf: (line: string) => string | undefined) => {
    const lines = readFileSync(sharedPath('market', file), 'utf8').split('\n');
    const kept = lines.filter((line) => {
      const day = /\d{4}-\d\d-\d\d/.exec(dayOf(line) ?? '')?.[0];
      return day === undefined || day <= lastDay;
    });
    mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
    writeFileSync(path.join(directory, file), kept.join('\n'));
  };
  for (const name of [symbol, 'GSPC', 'IXIC', 'VIX', 'TNX'])
    copy(`prices/${name}.csv`, (line) => line);
  copy(`news/${symbol}.jsonl`, (line) => line);
  copy('quarterly_filings.csv', (line) => line.split(',')[5]);
  for (const name of ['instruments', 'corporate_actions', 'earnings_dates'])
    copy(`${name}.csv`, () => undefined);
  return directory;
}

describe.skipIf(lacksSharedData('decisions on real data'))('decisions on real data', () => {
  const market = marketIn(sharedPath('market'));
  const replayOf = (symbols: string[], time: string) => ({
    symbols,
    asOf: Date.parse(time),
    replay: true,
    market,
  });

  it.each([
    ['2025-05-20T00:00:00Z', '2025-05-19'],
    ['2025-05-20T16:00:00Z', '2025-05-19'],
    ['2025-05-20T23:59:59Z', '2025-05-20'],
  ])('AAPL at PRO as of %s takes exactly 7 calls, on the close of %s', async (time, priceDate) => {
    const { agents, decision } = await runDeskOnModel(replayOf(['AAPL'], time));
    expect(agents).toEqual([
      'bear',
      'bull',
      'fundamental',
      'manager',
      'market',
      'news',
      'technical',
    ]);
    expect(decision?.priceDate).toBe(priceDate);
  });

  it('five symbols take 31 calls', async () => {
    const { requests, decisions } = await runDeskOnModel(
      replayOf(['AAPL', 'MSFT', 'AMZN', 'JPM', 'CAT'], '2025-05-20'),
    );
    expect([requests.length, decisions.length]).toEqual([31, 5]);
  });

  it.each([
    ['AAPL', '2025-05-19'],
    ['NVDA', '2023-05-25'],
  ])('%s gets the same prompts from a folder that ends on %s', async (symbol, lastDay) => {
    const scenario = { ...replayOf([symbol], `${lastDay}T23:59:59Z`), depth: 'MAX' } as const;
    const whole = await runDeskOnModel(scenario);
    const cut = await runDeskOnModel({
      ...scenario,
      market: marketIn(folderCutAfter(symbol, lastDay)),
    });
    expect(whole.agents).toContain('news');
    expect(cut.prompts).toEqual(whole.prompts);
  });

  it('NVDA before its split is priced as it traded', async () => {
    const { decision, fact } = await runDesk(replayOf(['NVDA'], '2023-05-25T21:00:00Z'));
    expect(decision?.price).toEqual({ amount: '379.80', currency: 'USD' });
    expect(fact('change1')?.value).toBeCloseTo(0.2437, 4);
    expect(fact('sma50')?.value).toBeCloseTo(280.22, 2);
  });

  it('a fund, an index, a yield and a coin each get a decision', async () => {
    const scenario = {
      ...replayOf(['SPY', '^GSPC', '^TNX', 'BTC-USD'], '2025-05-19T01:00:00Z'),
      depth: 'MAX',
    } as const;
    const { decisions, failures } = await runDesk(scenario);
    const days = Object.fromEntries(
      decisions.map(({ instrument, priceDate }) => [instrument.symbol, priceDate]),
    );
    expect(failures).toEqual([]);
    expect(days).toEqual({
      SPY: '2025-05-16',
      '^GSPC': '2025-05-16',
      '^TNX': '2025-05-16',
      'BTC-USD': '2025-05-18',
    });
  });
});
