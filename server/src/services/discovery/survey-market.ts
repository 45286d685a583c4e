import type { Objection } from '../../domain/discovery/filters.ts';
import type { LeftOut } from '../../domain/discovery/ranking.ts';
import {
  againstStalePrices,
  screenAccounts,
  screenListing,
  screenPrices,
} from '../../domain/discovery/screen.ts';
import type { ListedSymbol, Measured, Survey } from '../../domain/discovery/survey.ts';
import { ExpectedError, UnavailableError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { STALE_AFTER_DAYS } from '../../domain/market/price-history.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import { dayOf, daysBetween } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { SourceReader } from '../market/source-reader.ts';
import { fewAtOnce } from '../market/few-at-once.ts';

export interface Surveyed {
  name: string;
  live: boolean;
  lists: (() => Promise<Sourced<ListedSymbol[]>>)[];
  reader: Pick<SourceReader, 'recentHistory' | 'fundamentals'>;
}

/** Each costs a live source three requests, and a folder one file. */
const MAX_MEASURED = { live: 50, local: 2000 };
/** A live source that fails this often is down, and each further request could wait its deadline. */
const MAX_FAILED_PRICES = 8;

/** An expected failure as a value. */
const attempt = <Value>(read: Promise<Value>) =>
  read.catch((error: unknown) => {
    if (error instanceof ExpectedError) return error;
    throw error;
  });

/** An old answer counts as none here: it would pass for part of a new ranking. */
async function fresh<Answer extends Sourced<unknown> | null>(read: Promise<Answer>) {
  const answer = await read;
  if (answer?.fallback) throw new UnavailableError(`${answer.source} is unavailable.`);
  return answer;
}

async function readLists({ name, lists }: Surveyed) {
  const answers = await Promise.all(lists.map((read) => attempt(fresh(read()))));
  const failures = answers.filter((answer) => answer instanceof ExpectedError);
  const entries = answers.flatMap((one) => (one instanceof ExpectedError ? [] : one.value));
  if (entries.length === 0) {
    throw failures[0] ?? new UnavailableError(`${name} is unavailable: it lists no company.`);
  }
  const listed = [...new Map(entries.map((entry) => [entry.symbol, entry])).values()];
  return { listed, failedLists: failures.length };
}

type Leave = (one: Pick<LeftOut, 'symbol' | 'name'>, objection: Objection) => void;

interface Priced {
  measured: Measured;
  instrument: Instrument;
}

const nearHigh = ({ glance }: ListedSymbol) => glance?.nearHigh ?? 0;

function shortlistOf(listed: ListedSymbol[], live: boolean, leave: Leave): ListedSymbol[] {
  const most = live ? MAX_MEASURED.live : MAX_MEASURED.local;
  const detail = `Only ${most} are measured${live ? ': those nearest their 52-week high' : ''}.`;
  const shortlist: ListedSymbol[] = [];
  for (const one of listed.toSorted((a, b) => nearHigh(b) - nearHigh(a))) {
    const objection = screenListing(one);
    if (objection) leave(one, objection);
    else if (shortlist.length === most) leave(one, { reason: 'SHORTLIST', detail });
    else shortlist.push(one);
  }
  return shortlist;
}

async function readPrices(
  source: Surveyed,
  shortlist: ListedSymbol[],
  asOf: Instant,
  leave: Leave,
) {
  const { name, live, reader } = source;
  const priced: Priced[] = [];
  const failures: ExpectedError[] = [];
  function fail(one: ListedSymbol, failure: ExpectedError): void {
    failures.push(failure);
    if (live && failures.length >= MAX_FAILED_PRICES) throw failure;
    leave(one, { reason: 'UNAVAILABLE', detail: failure.message });
  }
  async function price(one: ListedSymbol): Promise<void> {
    const answer = await attempt(fresh(reader.recentHistory(one.symbol)));
    if (answer instanceof ExpectedError) return fail(one, answer);
    if (!answer || (live && answer.value.bars.length === 0)) {
      return fail(one, new UnavailableError(`${name} gave no prices for ${one.symbol}.`));
    }
    const measured = screenPrices(answer.value, one.marketValue, asOf);
    if ('reason' in measured) return leave(one, measured);
    return void priced.push({ measured, instrument: answer.value.instrument });
  }
  // Fewer run at once as the failures near their limit, so that a source that is down gets no more.
  const underWay = new Set<Promise<void>>();
  const couldBeOneTooMany = () => live && failures.length + underWay.size >= MAX_FAILED_PRICES;
  await fewAtOnce(shortlist, async (one) => {
    while (couldBeOneTooMany()) await Promise.race(underWay);
    const request = price(one);
    underWay.add(request);
    await request;
    // A request that throws stays in the set, so that those waiting throw too.
    underWay.delete(request);
  });
  return { priced, failures };
}

async function readAccounts({ reader }: Surveyed, priced: Priced[], asOf: Instant, leave: Leave) {
  const days = priced.map(({ measured }) => measured.company.closedOn);
  const newest = days.toSorted().at(-1);
  const passed: Measured[] = [];
  const failures: ExpectedError[] = [];
  await fewAtOnce(priced, async ({ measured, instrument }) => {
    const stale = newest && againstStalePrices(measured, newest);
    if (stale) return leave(instrument, stale);
    const answer = await attempt(reader.fundamentals(instrument, asOf));
    if (answer instanceof ExpectedError) failures.push(answer);
    const result = screenAccounts(measured, answer instanceof ExpectedError ? null : answer.value);
    return 'reason' in result ? leave(instrument, result) : void passed.push(result);
  });
  return { passed, newest, failure: failures[0] };
}

/** Screens one market. It throws where the result would say more of an outage than of the market. */
export async function surveyMarket(source: Surveyed, asOf: Instant): Promise<Survey> {
  const leftOut: LeftOut[] = [];
  const leave: Leave = ({ symbol, name }, objection) =>
    void leftOut.push({ symbol, name, ...objection });
  const { listed, failedLists } = await readLists(source);
  const shortlist = shortlistOf(listed, source.live, leave);
  const { priced, failures } = await readPrices(source, shortlist, asOf, leave);
  const { passed, newest, failure } = await readAccounts(source, priced, asOf, leave);

  if (passed.length === 0 && failures[0]) throw failures[0];
  const notices: string[] = [];
  if (failedLists > 0) {
    const notice = `${source.name} did not give ${failedLists} of its ${source.lists.length} lists.`;
    if (passed.length === 0) throw new UnavailableError(notice);
    notices.push(notice);
  }
  if (failures.length > 0) {
    notices.push(`The prices of ${failures.length} of ${shortlist.length} could not be read.`);
  }
  if (failure) notices.push(`Revenue could not be read. ${failure.message}`);
  const whole = notices.length === 0;
  if (newest && daysBetween(newest, dayOf(asOf, 'UTC')) > STALE_AFTER_DAYS) {
    notices.push(`The prices end on ${newest}, so this is the ranking of that day.`);
  }
  return {
    asOf,
    passed: passed.toSorted((a, b) => a.company.symbol.localeCompare(b.company.symbol, 'en')),
    leftOut: leftOut.toSorted((a, b) => a.symbol.localeCompare(b.symbol, 'en')),
    notices,
    whole,
  };
}
