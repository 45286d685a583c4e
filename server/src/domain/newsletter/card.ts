import { InvalidInputError } from '../failures/refusals.ts';
import { leadEvidence } from '../moves/cause.ts';
import type { EvidenceStrength, MoveCause } from '../moves/move.ts';
import type { StoredMove } from '../moves/stored-move.ts';
import { addDays, mondayOf, type Day } from '../time/day.ts';

/** In the order of a week's cards. */
export const SECTIONS = ['HOLDINGS', 'WATCHLIST', 'OTHER'] as const;
export type Section = (typeof SECTIONS)[number];

/** A card must match all that is set. */
export interface CardFilter {
  section?: Section | null;
  unread?: boolean | null;
  symbol?: string | null;
  leastStrength?: EvidenceStrength | null;
  hasTakes?: boolean | null;
  from?: Day | null;
  to?: Day | null;
}

/** Where a card stands in the order. None of it changes with a revision, an approval or a reading. */
export interface Place {
  section: Section;
  date: Day;
  symbol: string;
}

export const cursorOf = ({ section, date, symbol }: Place) =>
  `${date}~${SECTIONS.indexOf(section)}~${symbol}`;

export function placeOf(cursor: string): Place {
  const [, date = '', rank, symbol = ''] =
    /^([1-9]\d{3}-\d\d-\d\d)~(\d)~([!-}]{1,64})$/.exec(cursor) ?? [];
  const section = SECTIONS[Number(rank)];
  if (!section || Number.isNaN(Date.parse(date)) || addDays(date, 0) !== date)
    throw new InvalidInputError('`after` must be the `endCursor` of a page of the newsletter.');
  return { section, date, symbol };
}

export interface Headline {
  text: string;
  /** These two are set only where it is an article's. */
  publisher: string | null;
  url: string | null;
}

/** Only an http or https address, spelled so that it can end no attribute and no Markdown link. */
export function webAddress(url: string | null): string | null {
  if (url === null || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return null;
  return new URL(url).href.replaceAll(
    /[\s"'()<>\\`|]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );
}

const ACCOUNTS: Record<MoveCause, string> = {
  COMPANY_NEWS: 'around its earnings report',
  MARKET: 'with the market',
  UNEXPLAINED: 'with no cause found',
};

const plain = (text: string) => ({ text, publisher: null, url: null });

/** An article's only where news is the cause: above any other move it would read as the reason. */
export function headlineOf({ move, attribution }: StoredMove, isStory: boolean): Headline {
  const article = attribution?.cause === 'COMPANY_NEWS' && leadEvidence(attribution.evidence);
  if (article) {
    const { title, publisher, url } = article.article;
    return { text: title, publisher, url: webAddress(url) };
  }
  const { instrument, statistics } = move;
  const went = statistics.change < 0 ? 'fell' : 'rose';
  if (isStory) return plain(`The whole market ${went}`);
  const alone = attribution?.cause === 'MARKET' && statistics.benchmarkSymbol === null;
  if (!attribution || alone) return plain(`${instrument.name} ${went} unusually far`);
  return plain(`${instrument.name} ${went} ${ACCOUNTS[attribution.cause]}`);
}

/** The same filter over only those weeks, given latest first, that the page after a place can reach. */
export function narrowedToPage(
  filter: CardFilter,
  weeks: readonly { week: Day; count: number }[],
  after: Place | null,
  size: number,
): CardFilter {
  const begun = after && mondayOf(after.date);
  let [from, to, cards] = [filter.from, filter.to, 0];
  if (begun && (!to || to > addDays(begun, 6))) to = addDays(begun, 6);
  for (const { week, count } of weeks.filter((each) => !begun || each.week < begun)) {
    cards += count;
    if (cards < size) continue;
    if (!from || from < week) from = week;
    break;
  }
  return { ...filter, from, to };
}
