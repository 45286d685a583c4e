import { DateTime } from 'luxon';
import { cutToFit, sentenceEnds } from '../../domain/drafts/cutting.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { MeasuredMove, MoveAttribution, MoveStatistics } from '../../domain/moves/move.ts';
import { formatNumber, formatPercent, listed } from '../../domain/text/formats.ts';
import type { Day } from '../../domain/time/day.ts';
import { priceOf, type ExplainedMove } from './move-lines.ts';
import { citedArticle } from './writer-input.ts';

// The plain statements in a post, which are the same in every voice.

const LONGEST_NAME = 80;
const LONGEST_TITLE = 200;
/** A sentence of someone else's article is a quotation; much more would be a copy. */
const LONGEST_EXCERPT = 280;
/** A longer name would crowd the voice out of an X post. */
const LONGEST_SHORT_NAME = 24;

function bounded(text: string, longest: number): string {
  return cutToFit(text.replaceAll(/\s+/gu, ' ').trim(), longest, (cut) => cut.length <= longest);
}

export function fullName({ name, symbol }: Instrument): string {
  return name === symbol ? symbol : `${bounded(name, LONGEST_NAME)} (${symbol})`;
}

/** A cashtag only for a plain ticker: X would link `$ACME.DEMO` to whatever trades as ACME. */
export function shortName({ name, aliases, symbol }: Instrument): string {
  if (/^[A-Z]{1,6}$/u.test(symbol)) return `$${symbol}`;
  return [name, ...aliases].find(({ length }) => length <= LONGEST_SHORT_NAME) ?? symbol;
}

export function sizeOf(change: number): string {
  return formatPercent(Math.abs(change));
}

export function whenOf({ date, gapSince, unfinished }: MoveStatistics): string {
  if (gapSince === null) return `${unfinished ? 'intraday ' : ''}on ${written(date)}`;
  if (unfinished) return `so far since ${written(gapSince)}`;
  const inOneYear = written(gapSince, 'yyyy') === written(date, 'yyyy');
  return `from ${inOneYear ? written(gapSince, 'LLL d') : written(gapSince)} to ${written(date)}`;
}

function written(day: Day, format = 'LLL d, yyyy'): string {
  return DateTime.fromISO(day, { locale: 'en-US' }).toFormat(format);
}

function roseOrFell(change: number): string {
  return `${change < 0 ? 'fell' : 'rose'} ${sizeOf(change)}`;
}

export function moveSentence({ instrument, statistics }: MeasuredMove): string {
  return `${fullName(instrument)} ${roseOrFell(statistics.change)} ${whenOf(statistics)}.`;
}

/** "AAPL fell 9.25% and NKE fell 14.44%". With no cashtags, since X's API allows a post only one. */
export function moversClause(movers: readonly MeasuredMove[], nameOf = fullName): string {
  return listed(
    movers.map(
      ({ instrument, statistics }) => `${nameOf(instrument)} ${roseOrFell(statistics.change)}`,
    ),
  );
}

export function priceSentence(move: MeasuredMove): string {
  const { unfinished, volumeRatio } = move.statistics;
  if (unfinished) return `It stood at ${priceOf(move)} with the session still open.`;
  const volume =
    volumeRatio === null ? '' : `, on ${formatNumber(volumeRatio, 1)} times its usual volume`;
  return `It closed at ${priceOf(move)}${volume}.`;
}

/** What the cause rests on; empty where there is nothing to add. */
export function evidenceSentences({ move, attribution }: ExplainedMove): string[] {
  const { benchmarkChange, benchmarkSymbol } = move.statistics;
  if (attribution.cause === 'COMPANY_NEWS') return citation(attribution);
  return [
    benchmarkChange !== null &&
      `Its benchmark, ${benchmarkSymbol}, ${roseOrFell(benchmarkChange)}.`,
    attribution.cause === 'UNEXPLAINED' &&
      !attribution.newsCovered &&
      'I had no news coverage to check for that move.',
  ].filter((sentence) => sentence !== false);
}

function citation(attribution: MoveAttribution): string[] {
  const article = citedArticle(attribution);
  if (!article) return [];
  const from = article.publisher ? ` from ${bounded(article.publisher, LONGEST_NAME)}` : '';
  const headline = `The headline${from}: ${inQuotes(bounded(article.title, LONGEST_TITLE))}`;
  const text = bounded(article.text ?? '', LONGEST_EXCERPT);
  const opening = text.slice(0, sentenceEnds(text)[0]);
  return opening === '' ? [headline] : [headline, `The story begins: ${inQuotes(opening)}`];
}

/** The cited headline alone, unless it has figures, which a short post has no room to attribute. */
export function bareHeadline(attribution: MoveAttribution): string | null {
  const title = citedArticle(attribution)?.title;
  return title === undefined || /\d/u.test(title) ? null : inQuotes(bounded(title, LONGEST_TITLE));
}

/** Inner quotation marks become single, so that outside text cannot close the quotation. */
function inQuotes(text: string): string {
  const inner = text.replaceAll(/(?<=^|\s)["“]/gu, '‘').replaceAll(/["“”]/gu, '’');
  return /[.!?…。]$/u.test(inner) ? `“${inner}”` : `“${inner}.”`;
}
