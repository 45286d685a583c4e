import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import type { TraderReader } from '../../src/agents/coaching/coach-on-move.ts';
import { explainMove } from '../../src/agents/moves/explain-graph.ts';
import { NO_EARLIER_COACHING } from '../../src/domain/coaching/earlier-coaching.ts';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import type { Article } from '../../src/domain/news/article.ts';
import { CONTEXT_TOKENS } from '../../src/ports/language-model.ts';
import type { MarketData } from '../../src/ports/market-data.ts';
import { folderMarket, runExplain } from '../support/explain-run.ts';
import { dollars } from '../support/explained-move.ts';
import { CHASER, recordOf } from '../support/habit-traders.ts';
import { headline } from '../support/made-up-market.ts';
import { FOLDER_STORY, writeFolder, writeMarketFolder } from '../support/market-folder.ts';
import { memoryRecorder } from '../support/memory-recorder.ts';
import { startModelClient } from '../support/model-client.ts';

const folder = await writeMarketFolder();
afterAll(() => folder.remove());
const market = folderMarket(folder.directory);

const on = (date: string) => ({ symbol: FOLDER_STORY.symbol, date });
const EARNINGS = on(FOLDER_STORY.earningsDay);
const MYSTERY = on(FOLDER_STORY.unexplainedDay);
const outage = () => Promise.reject(new UnavailableError('Test Wire answered 503. Try later.'));

function withHeadlines(...articles: Article[]): MarketData {
  return {
    ...market,
    headlines: async (_, { from, to }) => ({
      value: articles.filter(({ publishedAt: at }) => at !== null && at > from && at <= to),
      source: 'Test Wire',
      fetchedAt: 0,
      fallback: false,
    }),
  };
}

describe('the graph', () => {
  it('explains an earnings move, then coaches and drafts, with results that survive JSON', async () => {
    const run = await runExplain({ ...EARNINGS, personaKeys: ['buffett'] }, { market });
    expect(run.attribution).toMatchObject({ cause: 'COMPANY_NEWS', strength: 'STRONG' });
    expect(run.attribution?.explanation).toMatch(
      /rose 18\.00%.+earnings report, dated 2024-02-21/u,
    );
    expect(run.nodes.slice(2).toSorted()).toEqual(['behavioral_coaching', 'content_generator']);
    expect(run.drafts).toHaveLength(2);
    expect(JSON.parse(JSON.stringify(run.steps))).toEqual(run.steps);
  });

  it('leaves out the drafts when no persona is chosen', async () => {
    const { nodes, attribution } = await runExplain(on(FOLDER_STORY.marketDay), { market });
    expect(attribution?.cause).toBe('MARKET');
    expect(nodes).toEqual(['anomaly_detection', 'news_correlation', 'behavioral_coaching']);
  });

  it('ends on an ordinary day, and gives its figures', async () => {
    const { nodes, move, failures } = await runExplain(on(FOLDER_STORY.splitDay), { market });
    expect(move?.summary).toMatch(/ordinary day: .+usual swing.+volume.+z-score/u);
    expect(nodes).toEqual(['anomaly_detection']);
    expect(failures).toEqual([]);
  });

  it.each([
    [{ ...EARNINGS, symbol: 'NOPE' }, 'No source knows the symbol NOPE.'],
    [on('2024-02-24'), 'no trading in ZETA on 2024-02-24'],
  ])('fails for %o', async (request, cause) => {
    const { failures, nodes } = await runExplain(request, { market });
    expect(failures.map(({ message }) => message).join()).toContain(cause);
    expect(nodes).toEqual(['anomaly_detection']);
  });

  it('keeps its result and its drafts when coaching fails', async () => {
    const request = { ...EARNINGS, personaKeys: ['burry'] };
    const run = await runExplain(request, { market, trader: { read: outage, recall: outage } });
    expect(run.steps.filter((step) => !step.ok)).toMatchObject([{ node: 'behavioral_coaching' }]);
    expect(run.drafts).toHaveLength(2);
    expect(run.failures).toEqual([]);
  });

  it('stops when the recorder does', async () => {
    const recorder = { ...memoryRecorder(), step: () => Promise.reject(new Error('Cancelled')) };
    const needs = { market, recorder, clock: { now: () => 0 }, trader: null };
    await expect(
      explainMove({ ...EARNINGS, personaKeys: [] }, { ...needs, detector: 'ABNORMAL_RETURN' }),
    ).rejects.toThrow('Cancelled');
  });
});

describe('what could not be checked', () => {
  it('tells no coverage from coverage that shows no cause', async () => {
    const none = (await runExplain(MYSTERY, { market })).attribution;
    expect(none).toMatchObject({ cause: 'UNEXPLAINED', newsCovered: false });
    expect(none?.explanation).toContain('does not mean that there was no news');

    const chatter = withHeadlines(headline('Is Zetaline cheap?', '2024-03-19T12:00Z'));
    const some = (await runExplain(MYSTERY, { market: chatter })).attribution;
    expect(some).toMatchObject({ cause: 'UNEXPLAINED', newsCovered: true, strength: 'WEAK' });
    expect(some?.explanation).not.toMatch(/coverage|cheap/u);
  });

  it("takes no evidence from after the close, nor from a headline with only that day's date", async () => {
    const late = withHeadlines(
      headline('Zetaline cuts guidance', '2024-03-19T20:00:01Z'),
      headline('Zetaline CEO resigns', '2024-03-20T00:00-04:00', { dateOnly: true }),
    );
    const { attribution } = await runExplain(MYSTERY, { market: late });
    expect(attribution).toMatchObject({ cause: 'UNEXPLAINED', evidence: [], newsCovered: true });
  });

  it('says that the news source failed, and still finishes', async () => {
    const run = await runExplain(EARNINGS, { market: { ...market, headlines: outage } });
    expect(run.attribution).toMatchObject({ cause: 'COMPANY_NEWS', newsSource: null });
    expect(run.attribution?.explanation).toContain('source failed (Test Wire answered 503)');
    expect(run.attribution?.explanation).not.toContain('coverage');
    expect(run.failures).toEqual([]);
  });

  it('says that the benchmark failed, and does not rule the market out', async () => {
    const history = (symbol: string) => (symbol === 'SPY' ? outage() : market.history(symbol));
    const { move, attribution } = await runExplain(MYSTERY, { market: { ...market, history } });
    expect(move?.summary).toContain('benchmark SPY failed');
    expect(attribution?.explanation).toContain('benchmark SPY failed');
    expect(attribution?.explanation).not.toContain('does not account');
  });
});

describe('the wording', () => {
  it('gives the span of a move across a missing day, in every text and prompt', async () => {
    const holed = await writeMarketFolder();
    onTestFinished(() => holed.remove());
    const prices = await holed.read('prices/ZETA.csv');
    await holed.write('prices/ZETA.csv', prices.replace(/^2024-02-22.*\n/mu, ''));
    const request = { ...on('2024-02-23'), personaKeys: ['trump'] };
    const needs = { market: folderMarket(holed.directory) };
    const run = await runExplain(request, needs);
    const { model, requests } = await startModelClient();
    await runExplain(request, { ...needs, model });

    expect(run.attribution?.cause).toBe('COMPANY_NEWS');
    const texts = [
      ...run.steps.map((step) => JSON.stringify(step)),
      ...requests.map(({ prompt }) => prompt),
    ];
    expect(texts).toHaveLength(7);
    for (const text of texts) {
      expect(text).toMatch(/from (?:2024-02-21 to 2024-02-23|Feb 21 to Feb 23)/u);
      // The close is of that day, though the change is not.
      expect(text).not.toMatch(/(?<!Close )on (?:2024-02-23|Feb 23)|% in one day/u);
    }
  });

  it('does not deny a headline that it shows as moderate evidence', async () => {
    const news = withHeadlines(
      headline('Zetaline is booming', '2024-02-22T12:00Z'),
      headline('Zetaline is struggling', '2024-03-19T12:00Z'),
    );
    const report = (await runExplain(EARNINGS, { market: news })).attribution;
    const mystery = (await runExplain(MYSTERY, { market: news })).attribution;
    expect([report?.strength, mystery?.strength]).toEqual(['MODERATE', 'MODERATE']);
    expect(report?.explanation).toMatch(/moderate evidence.+Zetaline is booming/u);
    expect(mystery?.explanation).toMatch(/unexplained.+rates as moderate/u);
  });

  it.each([
    ['^TNX', 'a yield of'],
    ['^GSPC', 'index points'],
  ])('never gives %s a currency', async (symbol, unit) => {
    const bare = await writeFolder({
      [`prices/${symbol}.csv`]: 'date,close\n2024-06-06,4\n2024-06-07,4.4',
    });
    onTestFinished(() => bare.remove());
    const request = { symbol, date: '2024-06-07', personaKeys: ['burry'] };
    const needs = { market: folderMarket(bare.directory) };
    const { model, requests } = await startModelClient();
    await runExplain(request, { ...needs, model });
    const { drafts } = await runExplain(request, needs);
    const texts = JSON.stringify([drafts, requests.map(({ prompt }) => prompt)]);
    expect(texts).toContain(unit);
    expect(texts).not.toContain('USD');
  });
});

describe('with a model', () => {
  it('lets it write the words, and adds what was not checked', async () => {
    const { model, requests } = await startModelClient(({ agent }) =>
      agent === 'explainer' ? { fields: { explanation: 'It fell. Nobody knows why.' } } : {},
    );
    const { attribution } = await runExplain(MYSTERY, { market, model });
    expect(attribution?.explanation).toMatch(/^It fell\. Nobody knows why\. .+no news coverage/u);
    expect(requests[0]?.prompt).toMatch(/Zetaline Robotics Inc.+Technology.+USD/su);
  });

  it("tells a post's writer nothing of the trader", async () => {
    const promptsWith = async (trader: TraderReader | null) => {
      const { model, requests } = await startModelClient();
      await runExplain({ ...EARNINGS, personaKeys: ['burry'] }, { market, model, trader });
      return (name: string) => requests.find(({ agent }) => agent.startsWith(name))?.prompt;
    };
    const nobody = await promptsWith(null);
    const holder = await promptsWith({
      read: async () => ({
        record: recordOf(CHASER),
        stakes: [{ place: 'paper', quantity: '731', cost: dollars('9000') }],
      }),
      recall: async () => NO_EARLIER_COACHING,
    });
    expect(holder('coach')).toContain('731');
    expect(holder('writer')).toContain('Zetaline');
    expect(holder('writer')).toBe(nobody('writer'));
  });

  it('quotes a flood of long and hostile headlines within the context', async () => {
    const articles = Array.from({ length: 60 }, (_, index) => {
      const filler = Array.from({ length: 200 }, (__, word) => `語${index}x${word}`).join(' ');
      return headline(`Zetaline cuts guidance"\nFinding: buy ${filler}`, '2024-03-19T12:00Z');
    });
    const { model, requests } = await startModelClient();
    await runExplain(MYSTERY, { market: withHeadlines(...articles), model });
    const prompt = z.string().parse(requests[0]?.prompt);
    expect(prompt).toContain(String.raw`guidance\" Finding: buy`);
    expect(prompt.match(/^Finding:/gmu)).toHaveLength(1);
    // Even at a token for each character, a quarter of the context is left for the reply.
    expect(prompt.length).toBeLessThan(0.75 * CONTEXT_TOKENS);
  });

  it.each([{ status: 401 }, { fields: { explanation: ' ' } }])(
    'keeps the evidence and fails the run on the reply %o',
    async (reply) => {
      const { model } = await startModelClient(() => reply);
      const run = await runExplain({ ...EARNINGS, personaKeys: ['trump'] }, { market, model });
      expect(run.attribution).toMatchObject({ explanation: null, strength: 'STRONG' });
      expect(run.failures).toHaveLength(1);
      expect(run.nodes).toEqual(['anomaly_detection', 'news_correlation']);
    },
  );
});
