import { expect, it } from 'vitest';
import {
  calmThen,
  headline,
  listing,
  MOVE_DAY,
  SPY,
  ZORVEX,
} from '../../../test/support/made-up-market.ts';
import { causeOf, earningsBehind } from './cause.ts';
import { rankEvidence } from './evidence.ts';
import { moveWindow } from './news-timing.ts';
import { moveStatistics } from './statistics.ts';

const DAYS = { previousDay: '2024-09-13', day: MOVE_DAY };
const BITCOIN = listing('BTC-USD', 'Bitcoin USD', { type: 'CRYPTO', timeZone: 'UTC' });

/** Of a fall of 12 %, by an instrument with a beta of 1.5. */
function causeOfFall({
  instrument = ZORVEX,
  market,
  title,
  chatter = 0,
  earningsDate = null,
}: {
  instrument?: typeof ZORVEX;
  market?: number;
  title?: string;
  /** How many other headlines merely mention the company. */
  chatter?: number;
  earningsDate?: string | null;
}) {
  const prices = calmThen({ stock: -0.12, market: market ?? 0 });
  const benchmark = market === undefined ? null : prices.market;
  const statistics = moveStatistics(prices.stock, benchmark, MOVE_DAY, 'ABNORMAL_RETURN');
  const move = { instrument, change: -0.12, window: moveWindow(instrument, DAYS, Infinity) };
  const mentions = Array.from({ length: chatter }, (_, index) => `Zorvex diary ${index}`);
  const articles = (title ? [title, ...mentions] : []).map((text) =>
    headline(text, '2024-09-16T12:00Z'),
  );
  const evidence = rankEvidence(articles, move);
  return causeOf({ instrument, statistics, earningsDate, evidence });
}

it.each([
  ['a warning on a flat day', { market: 0, title: 'Zorvex cuts guidance' }, 'COMPANY_NEWS'],
  ['a recall on a flat day', { market: 0, title: 'Zorvex recalls pumps' }, 'COMPANY_NEWS'],
  ['one lawsuit in a busy day', { title: 'Zorvex sued over a logo', chatter: 8 }, 'UNEXPLAINED'],
  [
    'a lawsuit linked to the fall',
    { title: 'Zorvex stock dips on lawsuit', chatter: 8 },
    'COMPANY_NEWS',
  ],
  ['a warning in a busy day', { title: 'Zorvex cuts guidance', chatter: 8 }, 'COMPANY_NEWS'],
  ['a dated report and no headline', { market: 0, earningsDate: MOVE_DAY }, 'COMPANY_NEWS'],
  ['good news before a fall', { market: 0, title: 'Zorvex wins a contract' }, 'UNEXPLAINED'],
  ['only a question', { market: 0, title: 'Will Zorvex crash?' }, 'UNEXPLAINED'],
  ['a market that went the other way', { market: 0.08 }, 'UNEXPLAINED'],
  ['a crash, even with a warning', { market: -0.07, title: 'Zorvex cuts guidance' }, 'MARKET'],
  ['mostly the market, and a recall', { market: -0.045, title: 'Zorvex recalls pumps' }, 'MARKET'],
  ['mostly the market, and a report', { market: -0.045, earningsDate: MOVE_DAY }, 'COMPANY_NEWS'],
  ['a stock with no benchmark', {}, 'UNEXPLAINED'],
  ['the benchmark itself', { instrument: SPY }, 'MARKET'],
  ['an index', { instrument: listing('^N225', 'Nikkei 225', { type: 'INDEX' }) }, 'MARKET'],
  ['the leading coin', { instrument: BITCOIN }, 'MARKET'],
  ['a ban on that coin', { instrument: BITCOIN, title: 'State bans Bitcoin' }, 'COMPANY_NEWS'],
])('%s', (_, day, cause) => {
  expect(causeOfFall(day)).toBe(cause);
});

it("counts a report from Friday to Monday as Monday's news", () => {
  const dates = ['2024-09-12', '2024-09-13', '2024-09-14', MOVE_DAY, '2024-09-17'];
  const counted = dates.filter((date) => earningsBehind([date], DAYS) === date);
  expect(counted).toEqual(['2024-09-13', '2024-09-14', MOVE_DAY]);
});
