import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import { createYahooSource } from '../../src/adapters/yahoo/yahoo-source.ts';
import { screenListing } from '../../src/domain/discovery/screen.ts';
import { discoveryOver } from '../support/discovery-over.ts';
import { loopbackYahoo } from '../support/loopback-yahoo.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

/** Score and parts, worked out in Python from the CSV files and the manual's formulas alone. */
const BEST_OF_MAY_2024 = [
  ['AXP', 93.085106, 0.071194, 0.190515, 0.987329, 3.930332],
  ['JPM', 90.957447, 0.050476, 0.284178, 0.989453, 3.370588],
  ['NVDA', 86.170213, 0.114773, 0.185753, 0.954783, 2.783971],
];

describe.skipIf(lacksSharedData('discovery on real data'))('discovery on real data', () => {
  it('scores as an independent calculation does', async () => {
    const real = { source: createFolderSource(sharedPath('market')), live: false };
    const clock = { now: () => Date.parse('2024-05-31T22:00:00Z') };
    const { candidates } = await discoveryOver(real, { clock, practising: true })('MONTH');
    const rows = candidates.map(({ symbol, score, parts }) => [
      symbol,
      ...[score, ...parts.map(({ value }) => value)].map((figure) => Number(figure.toFixed(6))),
    ]);
    expect(rows).toHaveLength(48);
    expect(rows.slice(0, 3)).toEqual(BEST_OF_MAY_2024);
  });

  it("reads Yahoo's recorded list", async () => {
    const { server } = await loopbackYahoo('2025-02-21');
    const file = sharedPath('providers', 'samples', 'yahoo', 'screener-aggressive_small_caps.json');
    server.override('screener', { status: 200, body: readFileSync(file, 'utf8') });
    const [list] = createYahooSource({ baseUrl: server.url }).lists ?? [];
    const listed = (await list?.read(AbortSignal.timeout(20_000))) ?? [];
    expect(listed.map((one) => [one.symbol, screenListing(one)?.detail])).toEqual([
      ['ATUS', 'Its price of 2.81 USD is under 5 USD.'],
      ['SID', 'Its price of 1.5 USD is under 5 USD.'],
      ['KOS', 'Its price of 2.88 USD is under 5 USD.'],
      ['MPLN', 'Its market value of 472.2 million USD is under 1 billion USD.'],
      ['DOLE', 'It trades 6.177 million USD a day, which is under 10 million USD.'],
    ]);
  });
});
