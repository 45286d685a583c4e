import type { Fact } from '../facts/fact.ts';
import { factWriter, NO_SOURCE } from '../facts/fact-writer.ts';
import { namesFact, storedName } from '../facts/name-facts.ts';
import { isYield } from '../market/benchmarks.ts';
import { sessionOf } from '../market/sessions.ts';
import { isMarketItself, leadEvidence, ownChange } from '../moves/cause.ts';
import { strengthOf } from '../moves/evidence.ts';
import type { MeasuredMove, MoveAttribution } from '../moves/move.ts';
import { storedText } from '../text/outside-text.ts';
import type { Instant } from '../time/instant.ts';

/** No writer is shown more of an article than this. */
const ARTICLE_CHARACTERS = 3000;

const NO_BENCHMARK = { unknown: 'There are no benchmark prices for those days' };
const NO_FIT = { unknown: 'There is no benchmark, or too little history to fit to one' };
const TOO_SHORT = { unknown: 'The history is too short, or lacks the data' };

/** The close, or for a session that was still open, when its price was read. */
export function measuredAt({ instrument, statistics, fetchedAt }: MeasuredMove): Instant {
  return statistics.unfinished ? fetchedAt : sessionOf(instrument, statistics.date).closesAt;
}

export function moveFacts(move: MeasuredMove): Fact[] {
  const { instrument, statistics, source, stale } = move;
  const { change, close, date, gapSince, benchmarkChange, benchmarkSymbol } = statistics;
  const write = factWriter('MOVE', { source, asOf: measuredAt(move), stale });
  const { figure, price } = write;
  const own = ownChange(statistics);
  const span = gapSince === null ? `on ${date}` : `from ${gapSince} to ${date}`;
  const closeLabel = `${statistics.unfinished ? 'Last price' : 'Close'} on ${date}`;
  const benchmark = benchmarkSymbol === null ? 'Benchmark' : `Benchmark ${benchmarkSymbol}`;
  const headline = [
    figure('change', `Change ${span}`, 'CHANGE', change),
    isYield(instrument)
      ? figure('close', `Yield on ${date}`, 'FRACTION', close / 100)
      : price('close', closeLabel, instrument, close),
  ];
  return [
    ...headline,
    figure('benchmarkChange', `${benchmark} change`, 'CHANGE', benchmarkChange ?? NO_BENCHMARK),
    figure('abnormalReturn', 'Abnormal return', 'CHANGE', statistics.abnormalReturn ?? NO_FIT),
    figure('ownChange', 'Change that the market leaves over', 'CHANGE', own ?? NO_BENCHMARK),
    figure(
      'marketChange',
      'Change that the market implies',
      'CHANGE',
      own === null ? NO_BENCHMARK : change - own,
    ),
    figure('beta', 'Beta', 'NUMBER', statistics.beta ?? NO_FIT),
    figure('abnormalScore', 'Abnormal score', 'NUMBER', statistics.abnormalScore ?? NO_FIT),
    figure('volumeRatio', 'Volume, times the usual', 'NUMBER', statistics.volumeRatio ?? TOO_SHORT),
    figure('priceZScore', '20-day price z-score', 'NUMBER', statistics.priceZScore ?? TOO_SHORT),
    ...(isMarketItself(instrument) ? headline.map((fact) => asGauge(fact, instrument.name)) : []),
    namesFact(write, instrument),
  ];
}

/** Where the price began and how far it went. Empty where that is not known. */
export function priceFacts(move: MeasuredMove): Fact[] {
  const { instrument, statistics, source, stale } = move;
  const { close, previousClose, date } = statistics;
  if (!previousClose || isYield(instrument)) return [];
  const { price } = factWriter('MOVE', { source, asOf: measuredAt(move), stale });
  return [
    price('previousClose', 'Previous close', instrument, previousClose),
    price('priceChange', `Change in price on ${date}`, instrument, close - previousClose),
  ];
}

/** A gauge's own move is also the market's, and prose may call it "the index" or "yields". */
function asGauge(fact: Fact, name: string): Fact {
  const label = `${storedName(name)}: ${fact.label.toLowerCase()}`;
  return { ...fact, topic: 'MARKET', key: `gauge.${fact.key}`, label };
}

/** The articles that prose may cite. Weak evidence is shown to no agent, so it supports nothing. */
export function articleFacts(
  move: MeasuredMove,
  { evidence, newsSource }: Pick<MoveAttribution, 'evidence' | 'newsSource'>,
): Fact[] {
  const lead = leadEvidence(evidence);
  return evidence.flatMap((item, rank) => {
    if (strengthOf(item) === 'WEAK') return [];
    const { title, text, url, publisher, publishedAt } = item.article;
    const write = factWriter('NEWS', {
      source: item.article.source ?? newsSource ?? NO_SOURCE,
      asOf: publishedAt ?? measuredAt(move),
      stale: false,
    });
    const from = publisher ? ` from ${publisher}` : '';
    const cite = (key: string, kind: string, words: string) =>
      write.text(`${key}${rank + 1}`, kind + from, storedText(words, ARTICLE_CHARACTERS), url);
    return [
      cite('headline', 'Headline', title),
      ...(item === lead && text ? [cite('article', 'Article', text)] : []),
    ];
  });
}
