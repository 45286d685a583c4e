import { createHash } from 'node:crypto';
import { LENGTH_LIMITS, postLength } from '../../domain/drafts/length.ts';
import type { Lines, Situation } from '../../domain/drafts/phrasebook.ts';
import { withLabel } from '../../domain/drafts/post.ts';
import { DEMO_GAUGES, REAL_GAUGES } from '../../domain/market/benchmarks.ts';
import { isMarketItself } from '../../domain/moves/cause.ts';
import {
  bareHeadline,
  evidenceSentences,
  fullName,
  moversClause,
  priceSentence,
  shortName,
  sizeOf,
  whenOf,
} from './fact-sentences.ts';
import type { WriterInput, WriterOutput } from './writer-input.ts';

/** A rise in these is no rise in the market, so a voice's remarks on a rise do not suit them. */
const CONTRARY_GAUGES = new Set(
  [REAL_GAUGES, DEMO_GAUGES].flatMap(({ volatility, tenYearYield }) => [volatility, tenYearYield]),
);
/** Two lines that share a word this long are heard as a repetition. */
const TELLING_WORD = /\p{L}{6,}|P\/E|debt/giu;

function situationOf({ move, attribution: { cause } }: WriterInput): Situation {
  const { benchmarkChange, change } = move.statistics;
  const contrary =
    CONTRARY_GAUGES.has(move.instrument.symbol) || (benchmarkChange ?? 0) * change < 0;
  return cause === 'MARKET' && contrary ? 'COUNTER_MARKET' : cause;
}

/** Gives the function that chooses a line for this move and fills it in. */
function lineWriter({ move, attribution }: WriterInput, post: keyof WriterOutput, subject: string) {
  const { instrument, statistics } = move;
  const blanks = {
    subject,
    size: sizeOf(statistics.change),
    when: whenOf(statistics),
    event: attribution.earningsDate === null ? 'the latest news' : 'its earnings report',
  };
  return (lines: Lines, { movers = '', unlike = '' } = {}) => {
    const all = lines[statistics.change < 0 ? 'fall' : 'rise'];
    const heard = unlike.toLowerCase().match(TELLING_WORD) ?? [];
    const fresh = all.filter((line) => !heard.some((word) => line.toLowerCase().includes(word)));
    const choices = fresh.length > 0 ? fresh : all;
    const key = [instrument.symbol, statistics.date, post, all[0]].join();
    const draw = createHash('sha256').update(key).digest().readUInt32BE();
    const filled = new Map(Object.entries({ ...blanks, movers }));
    const line = choices[draw % choices.length] ?? all[0];
    return line.replaceAll(/\{(\w+)\}/gu, (blank, name: string) => filled.get(name) ?? blank);
  };
}

/** "It moved with the market" is nothing to say of the market itself. */
function causeLines(input: WriterInput): Lines | null {
  const situation = situationOf(input);
  const isIdle = situation === 'MARKET' && isMarketItself(input.move.instrument);
  return isIdle ? null : input.persona.phrasebook.causes[situation];
}

const joined = (...parts: (string | null)[]) => parts.filter((part) => part !== null).join(' ');

/** The fullest form that fits. */
function xPostOf(input: WriterInput): string {
  const { move, attribution, persona, movers = [] } = input;
  const { symbol } = move.instrument;
  const book = persona.phrasebook;
  const line = lineWriter(input, 'xPost', shortName(move.instrument));
  const causes = causeLines(input);
  const opening = line(book.moves);
  const cause = causes && line(causes);
  const maxim = CONTRARY_GAUGES.has(symbol) ? null : line(book.maxims, { unlike: joined(cause) });
  const naming = (count: number) =>
    line(book.movers, { movers: moversClause(movers.slice(0, count), (mover) => mover.symbol) });
  // "The latest news" says little, so the headline itself takes its place where there is room.
  const headline = attribution.earningsDate === null ? bareHeadline(attribution) : null;
  const endings =
    movers.length > 0
      ? [joined(naming(3), maxim), joined(naming(2), maxim), naming(3), naming(2), naming(1)]
      : [headline && joined(`The news: ${headline}`, maxim), joined(cause, maxim), maxim, cause];
  const fits = (text: string) =>
    postLength('X', withLabel(text, { platform: 'X', persona, symbol })) <= LENGTH_LIMITS.X;
  return (
    endings.flatMap((ending) => (ending ? [`${opening} ${ending}`] : [])).find(fits) ?? opening
  );
}

function linkedInPostOf(input: WriterInput): string {
  const { move, persona, movers = [] } = input;
  const book = persona.phrasebook;
  const line = lineWriter(input, 'linkedInPost', fullName(move.instrument));
  const causes = causeLines(input);
  const story = movers.length > 0 ? line(book.movers, { movers: moversClause(movers) }) : null;
  const closing = line(book.closings);
  return [
    joined(
      line(book.moves),
      priceSentence(move),
      causes && line(causes),
      ...evidenceSentences(input),
      story,
    ),
    line(book.reflections[situationOf(input)]),
    ...(CONTRARY_GAUGES.has(move.instrument.symbol)
      ? []
      : [joined(line(book.maxims, { unlike: closing }), closing)]),
  ].join('\n\n');
}

/** The same move always reads the same, and two moves seldom read alike. */
export function writeByRule(input: WriterInput): WriterOutput {
  return { xPost: xPostOf(input), linkedInPost: linkedInPostOf(input) };
}
