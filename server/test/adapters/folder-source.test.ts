import { truncate, utimes } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import { MAX_FILE_MEGABYTES } from '../../src/adapters/folder/parsed-files.ts';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import { STALE_AFTER_MS } from '../../src/domain/market/price-history.ts';
import { FOLDER_STORY, writeFolder, writeMarketFolder } from '../support/market-folder.ts';
import { ALL_TIME, knownHistory, marketOver } from '../support/market-over.ts';
import { instrumentOf } from '../support/stub-source.ts';

const PRICES = 'date,close\n2024-06-06,20\n2024-06-07,21\n';
const ZETA = instrumentOf('ZETA');

async function open(files?: Record<string, string | Buffer>) {
  const folder = await (files ? writeFolder(files) : writeMarketFolder());
  onTestFinished(() => folder.remove());
  const source = createFolderSource(folder.directory);
  const at = (now?: string) => marketOver(source, { now });
  const history = async (symbol: string, now?: string) =>
    (await knownHistory(at(now), symbol)).value;
  return { folder, at, history };
}

describe('symbols', () => {
  it('finds each spelling in the file of its name', async () => {
    const names = ['nvda', 'BRK.B', 'M&M.NS', '0700.HK', 'BTC-USD', 'VIX'];
    const { at, history } = await open(
      Object.fromEntries(names.map((name) => [`prices/${name}.csv`, PRICES])),
    );
    const typed = [
      ' nvda ',
      '$NVDA',
      'BRK.B',
      'BRK-B',
      'M&M.NS',
      '0700.HK',
      'BTC-USD',
      '^VIX',
      'vix',
    ];
    const found = await Promise.all(
      typed.map(async (text) => (await history(text)).instrument.symbol),
    );
    expect(found.join(' ')).toBe('NVDA NVDA BRK-B BRK-B M&M.NS 0700.HK BTC-USD ^VIX ^VIX');
    expect((await history('NVDA')).instrument).toEqual(instrumentOf('NVDA'));
    expect(await at().history('NOPE')).toBeNull();
  });

  it('searches names and aliases, and does not take a stock for an index', async () => {
    const { at } = await open();
    expect(await at().search('zetaline')).toMatchObject([{ symbol: 'ZETA' }]);
    expect(await at().search('paper')).toMatchObject([{ symbol: 'QUIL' }]);
    expect(await at().search('no such firm')).toEqual([]);
    expect(await at().history('^ZETA')).toBeNull();
  });
});

describe('prices', () => {
  it('turns pence into pounds, and leaves a yield in per cent', async () => {
    const { history } = await open({
      'instruments.csv': 'symbol,currency,timezone\nFERN.L,GBp,Europe/London',
      'prices/FERN.L.csv': 'date,close\n2024-06-07,243.08',
      'prices/TNX.csv': 'date,close\n2024-06-07,4.275',
    });
    expect(await history('FERN.L')).toMatchObject({
      instrument: { currency: 'GBP' },
      bars: [{ open: 2.4308, close: 2.4308, adjustedClose: 2.4308 }],
    });
    expect((await history('^TNX')).bars[0]?.close).toBe(4.275);
  });

  it.each([
    ['as traded', '1100,500'],
    ['already adjusted', '110,5000'],
  ])('shows no move over a 10-for-1 split in a file that is %s', async (_basis, before) => {
    const { at, history } = await open({
      'prices/ZETA.csv': `date,close,volume\n2024-06-07,${before}\n2024-06-10,110,5000`,
      'corporate_actions.csv': 'symbol,ex_date,type,value\nZETA,2024-06-10,split,10',
    });
    const flat = { close: 110, adjustedClose: 110, volume: 5000 };
    expect((await history('ZETA')).bars).toMatchObject([flat, flat]);
    expect((await at('2024-06-08').quote(ZETA)).value?.price).toBe(1100);
  });

  it('does not count a dividend as a loss in a file with no adjusted close', async () => {
    const { history } = await open({
      'prices/ZETA.csv': 'date,close\n2024-06-06,50\n2024-06-07,48',
      'corporate_actions.csv': 'symbol,ex_date,type,value\nZETA,2024-06-07,dividend,2',
    });
    const [before, after] = (await history('ZETA')).bars;
    expect(after?.adjustedClose).toBeCloseTo(before?.adjustedClose ?? NaN, 10);
  });

  it('marks the last bar of a file saved during the session as unfinished', async () => {
    const { folder, history } = await open({ 'prices/ZETA.csv': PRICES });
    const noon = new Date('2024-06-07T16:00Z');
    await utimes(path.join(folder.directory, 'prices/ZETA.csv'), noon, noon);
    expect((await history('ZETA')).bars.map((bar) => bar.unfinished)).toEqual([false, true]);
  });

  it('dates a quote by its bar, so that one weeks old is stale', async () => {
    const { at } = await open({ 'prices/ZETA.csv': PRICES });
    const { value } = await at('2024-07-01').quote(ZETA);
    expect(value).toMatchObject({
      price: 21,
      previousClose: 20,
      at: Date.parse('2024-06-07T20:00Z'),
    });
    expect(Date.parse('2024-07-01') - (value?.at ?? NaN)).toBeGreaterThan(STALE_AFTER_MS);
  });
});

describe('files', () => {
  it('parses once, and again when the prices, the actions or the listing of files change', async () => {
    const { folder, history } = await open({ 'prices/ZETA.csv': PRICES });
    await setTimeout(50);
    expect(await history('ZETA')).toBe(await history('ZETA'));
    await folder.write(
      'corporate_actions.csv',
      'symbol,ex_date,type,value\nZETA,2025-01-02,split,2',
    );
    expect((await history('ZETA')).splits).toHaveLength(1);
    await folder.write('prices/ZETA.csv', PRICES.replace('21', '2x'));
    await expect(history('ZETA')).rejects.toThrow('prices/ZETA.csv, line 3');
    await folder.write('prices/ZETA.csv', PRICES.replace('21', '22'));
    expect((await history('ZETA')).bars.at(-1)?.close).toBe(22);
    await folder.write('prices/NEW.csv', PRICES);
    expect((await history('NEW')).bars).toHaveLength(2);
  });

  it('refuses a file past the size limit', async () => {
    const { folder, history } = await open({ 'prices/ZETA.csv': PRICES });
    await truncate(path.join(folder.directory, 'prices/ZETA.csv'), MAX_FILE_MEGABYTES * 1e6 + 1);
    await expect(history('ZETA')).rejects.toThrow('prices/ZETA.csv is larger than 10 MB');
  });

  it.each<Record<string, string>>([{}, { 'prices/ZETA.csv': 'date,close\n' }])(
    'is unavailable, by name, with no prices at all (%#)',
    async (files) => {
      const { history } = await open(files);
      await expect(history('ZETA')).rejects.toThrow(UnavailableError);
      await expect(history('ZETA')).rejects.toThrow('Market data folder');
    },
  );

  it.each([
    ['instruments.csv', 'symbol,timezone\nZETA,EST', 'timezone "EST" is not a time zone'],
    ['instruments.csv', 'symbol,type\nZETA,bond', 'type "bond" is unknown'],
    [
      'instruments.csv',
      Buffer.from('symbol,name\nZETA,Café', 'latin1'),
      '"Caf\uFFFD" is not UTF-8',
    ],
    ['corporate_actions.csv', 'symbol,date,type,value\nZETA,2024-06-07,split,4:1', 'value "4:1"'],
  ])('names the line of a broken %s (%#)', async (name, content, problem) => {
    const { history } = await open({ 'prices/ZETA.csv': PRICES, [name]: content });
    await expect(history('ZETA')).rejects.toThrow(`${name}, line 2: ${problem}`);
  });
});

describe('market time', () => {
  it('gives one dividend for each ex-date, in pounds, from the start of that day', async () => {
    const { history } = await open({
      'prices/FERN.L.csv': 'date,close,adj_close\n2024-06-06,2000,1980\n',
      'instruments.csv': 'symbol,currency\nFERN.L,GBp',
      'corporate_actions.csv': [
        'symbol,ex_date,type,value',
        'FERN.L,2024-06-07,dividend,10.1',
        'FERN.L,2024-06-07,dividend,20.2',
        'FERN.L,2024-04-05,dividend,0',
        'FERN.L,2024-03-07,dividend,4.5',
      ].join('\n'),
    });
    const march = { date: '2024-03-07', amount: 0.045 };
    expect((await history('FERN.L', '2024-06-06T22:59Z')).dividends).toEqual([march]);
    expect((await history('FERN.L', '2024-06-06T23:00Z')).dividends).toEqual([
      march,
      { date: '2024-06-07', amount: 0.303 },
    ]);
  });

  it('shows a bar only once its session has closed, and keeps later splits', async () => {
    const { history } = await open();
    expect((await history('ZETA', '2024-02-22T20:59:59Z')).bars.at(-1)?.date).toBe('2024-02-21');
    const { bars, splits } = await history('ZETA', '2024-02-22T21:00:00Z');
    expect(bars.at(-1)?.date).toBe(FOLDER_STORY.earningsDay);
    expect((bars.at(-1)?.close ?? NaN) / (bars.at(-2)?.close ?? NaN)).toBeCloseTo(1.18, 4);
    expect(splits).toEqual([{ date: FOLDER_STORY.splitDay, ratio: FOLDER_STORY.splitRatio }]);
    expect((await history('ZETA', '2020-01-01')).bars).toEqual([]);
  });

  it('leaves out a headline a second late or with no time, and holds a dated one for a day', async () => {
    const lines = [
      { published_at: '2024-06-07T12:00:00Z', title: 'on time', url: 'javascript:alert(1)' },
      { published_at: '2024-06-07T12:00:01Z', title: ' late\u0000', url: 'https://news.example/a' },
      { published_at: null, title: 'timeless' },
      { published_at: '2024-06-07', title: 'dated' },
    ];
    const { at } = await open({
      'news/ZETA.jsonl': lines.map((one) => JSON.stringify(one)).join('\n'),
    });
    const headlines = async (now?: string) => (await at(now).headlines(ZETA, ALL_TIME)).value;
    expect(await headlines('2024-06-07T12:00:00Z')).toMatchObject([
      { title: 'on time', url: null },
    ]);
    expect(await headlines()).toMatchObject([
      { title: 'dated', dateOnly: true, publishedAt: Date.parse('2024-06-08T04:00Z') },
      { title: 'late', url: 'https://news.example/a' },
      { title: 'on time' },
    ]);
  });

  it('names a broken line of news', async () => {
    const { at } = await open({ 'news/ZETA.jsonl': '\n{"title": "cut off' });
    await expect(at().headlines(ZETA, ALL_TIME)).rejects.toThrow('news/ZETA.jsonl, line 2');
  });

  it('knows a filing from its acceptance, or else from the next day', async () => {
    const { at } = await open();
    const quarterAt = async (now: string) =>
      (await at(now).fundamentals(ZETA, ALL_TIME.to)).value?.periodEnd;
    expect(await quarterAt('2023-04-28T03:59:59Z')).toBeUndefined();
    expect(await quarterAt('2023-04-28T04:00:00Z')).toBe('2023-03-31');
    expect(await quarterAt('2024-04-25T20:29:59Z')).toBe('2023-09-30');
    expect(await quarterAt('2024-04-25T20:30:00Z')).toBe('2024-03-31');
  });

  it('cuts posts, knows scheduled reports, and has nothing for a symbol with no files', async () => {
    const { at } = await open();
    const market = at('2024-06-27');
    expect((await market.socialPosts(ZETA, ALL_TIME)).value).toHaveLength(2);
    expect((await market.earningsDates(ZETA)).value.at(-1)).toBe('2024-07-24');
    const quiet = instrumentOf(FOLDER_STORY.quietSymbol);
    expect((await market.socialPosts(quiet, ALL_TIME)).value).toEqual([]);
    expect((await market.headlines(quiet, ALL_TIME)).value).toEqual([]);
  });
});
