import type { HabitKind } from '../../server/src/domain/coaching/finding.ts';
import { profileOf, profiling } from '../../server/src/domain/coaching/profile.ts';
import { tagRecord } from '../../server/src/domain/coaching/tags.ts';
import { matchRecord } from '../../server/src/domain/trades/matching.ts';
import type { StoredTrade } from '../../server/src/domain/trades/trade.ts';
import { finish, type Work } from '../../server/src/domain/work/work.ts';
import { shareOf, type Figure } from '../figure.ts';
import type { Measure } from '../measure.ts';
import { openExchange, type Exchange } from './stocks.ts';
import { PLANTS, simulate, STYLES, type Style } from './traders.ts';

const ROUND_TRIPS = 200;
/** For each style. The rules were developed on other seeds than these. */
const TRADERS = { seeds: 'reported', plain: 40, planted: 15, weak: 5 };
const LONG_RECORD = 100_000;

function recordOf({ stocks, days }: Exchange, trades: StoredTrade[]) {
  const markets = new Map(stocks.map(({ symbol, market }) => [symbol, market]));
  return finish(matchRecord({ trades, splits: [], markets, today: days.at(-1)?.date ?? '' }));
}

/** What each of that many traders of each style is told. */
function verdictsOn(
  exchange: Exchange,
  {
    seeds,
    count,
    plant,
    strength,
  }: { seeds: string; count: number; plant: string | null; strength: number },
): { style: Style; told: HabitKind[] }[] {
  // Daily prices cannot show a fall within a position that lasts minutes.
  const panics = Object.entries(PLANTS).some(
    (each) => each[0] === plant && each[1] === 'PANIC_SELL',
  );
  const styles = STYLES.filter(({ stopsAt }) => !stopsAt || !panics);
  return styles.flatMap((style) =>
    Array.from({ length: count }, (_, index) => {
      const trader = { style, plant, strength, seed: `${seeds} ${index}`, roundTrips: ROUND_TRIPS };
      const record = recordOf(exchange, simulate(exchange, trader));
      finish(tagRecord(record));
      const found = profileOf(record).habits.filter(({ verdict }) => verdict === 'STANDS_OUT');
      return { style, told: found.map(({ kind }) => kind) };
    }),
  );
}

function speedOf(exchange: Exchange): Measure[] {
  const trades: StoredTrade[] = [];
  for (let account = 0; trades.length < LONG_RECORD; account += 1) {
    const style = STYLES[account % STYLES.length];
    const trader = { plant: null, strength: 0, seed: `long ${account}`, roundTrips: ROUND_TRIPS };
    for (const trade of style ? simulate(exchange, { ...trader, style }) : [])
      trades.push({ ...trade, id: String(trades.length), account: String(account) });
  }
  const record = recordOf(exchange, trades.slice(0, LONG_RECORD));
  let longest = 0;
  const started = process.cpuUsage();
  for (const work of [tagRecord(record), profiling(record)] as Work<unknown>[]) {
    for (let [done, before] = [false, performance.now()]; !done;) {
      done = work.next().done ?? false;
      const now = performance.now();
      [longest, before] = [Math.max(longest, now - before), now];
    }
  }
  return [
    {
      label: 'Tags and profile of 100,000 trades',
      value: Math.round(process.cpuUsage(started).user / 1000),
      unit: 'ms of CPU',
    },
    { label: 'The longest step of that', value: Math.round(longest), unit: 'ms' },
  ];
}

const isTold = ({ told }: { told: HabitKind[] }) => told.length > 0;

export async function habitsSuite(): Promise<(Figure | Measure)[]> {
  const exchange = await openExchange();
  const { seeds } = TRADERS;
  const plain = verdictsOn(exchange, { seeds, count: TRADERS.plain, plant: null, strength: 0 });
  const figures = [
    shareOf('No habit, but told of one', plain, isTold, { atMost: 0.05 }),
    ...STYLES.map((style) =>
      shareOf(
        `  ${style.name}`,
        plain.filter((each) => each.style === style),
        isTold,
      ),
    ),
  ];
  for (const [plant, kind] of Object.entries(PLANTS)) {
    const planted = verdictsOn(exchange, { seeds, count: TRADERS.planted, plant, strength: 1 });
    const weak = verdictsOn(exchange, { seeds, count: TRADERS.weak, plant, strength: 0.5 });
    const isFound = ({ told }: { told: HabitKind[] }) => told.includes(kind);
    figures.push(
      shareOf(`${plant}: found`, planted, isFound, { atLeast: 0.9 }),
      shareOf('  Told of another habit too', planted, ({ told }) =>
        told.some((each) => each !== kind),
      ),
      shareOf('  Found when it acts half as often', weak, isFound),
    );
  }
  return [...figures, ...speedOf(exchange)];
}
