import { describe, expect, it } from 'vitest';
import { folderMarket, runExplain } from '../support/explain-run.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

function explain(symbol: string, date: string) {
  const personaKeys = ['buffett', 'trump', 'burry'];
  return runExplain({ symbol, date, personaKeys }, { market: folderMarket(sharedPath('market')) });
}

describe.skipIf(lacksSharedData('the explained moves'))('real days', () => {
  it("puts NVDA's rise of 2023-05-25 down to its results, and drafts six posts", async () => {
    const { move, attribution, drafts, failures } = await explain('NVDA', '2023-05-25');
    expect(move?.statistics.change).toBeCloseTo(0.2437, 4);
    expect(move?.statistics.close).toBeCloseTo(379.8, 2);
    expect(attribution).toMatchObject({ cause: 'COMPANY_NEWS', strength: 'STRONG' });
    expect(drafts).toHaveLength(6);
    expect(failures).toEqual([]);
  });

  it("leaves NVDA's fall of 2025-01-27 unexplained, with no news coverage", async () => {
    const { move, attribution } = await explain('NVDA', '2025-01-27');
    expect(move?.statistics.change).toBeCloseTo(-0.1697, 4);
    expect(attribution).toMatchObject({ cause: 'UNEXPLAINED', newsCovered: false, strength: null });
    expect(attribution?.explanation).toContain('no news coverage');
  });

  it("puts AAPL's rise of 2025-04-09 down to the market", async () => {
    expect((await explain('AAPL', '2025-04-09')).attribution?.cause).toBe('MARKET');
  });

  it("finds NVDA's split of 2024-06-10 an ordinary day", async () => {
    const { move, nodes } = await explain('NVDA', '2024-06-10');
    expect(move?.summary).toContain('ordinary day');
    expect(nodes).toEqual(['anomaly_detection']);
  });

  it("explains META's fall of 2022-02-03 from headlines dated before that day", async () => {
    const { attribution } = await explain('META', '2022-02-03');
    const times = attribution?.evidence.map(({ article }) => article.publishedAt ?? Infinity) ?? [];
    expect(attribution).toMatchObject({ cause: 'COMPANY_NEWS', earningsDate: '2022-02-02' });
    expect(Math.max(...times)).toBe(Date.parse('2022-02-03T00:00-05:00'));
  });

  it('calls a move of the index itself market-wide', async () => {
    expect((await explain('^GSPC', '2025-04-09')).attribution?.cause).toBe('MARKET');
  });
});
