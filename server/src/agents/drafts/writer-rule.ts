import { createHash } from 'node:crypto';
import { LENGTH_LIMITS, postLength } from '../../domain/drafts/length.ts';
import { labelOf } from '../../domain/drafts/post.ts';
import type { Phrasebook, Situation } from '../../domain/drafts/phrasebook.ts';
import { DEMO_GAUGES, REAL_GAUGES } from '../../domain/market/benchmarks.ts';
import {
  bareHeadline,
  evidenceSentences,
  fullName,
  priceSentence,
  shortName,
  sizeOf,
  whenOf,
} from './fact-sentences.ts';
import type { WriterInput, WriterOutput } from './writer-input.ts';

/** A rise in these is no rise in the market. */
const CONTRARY_GAUGES = new Set(
  [REAL_GAUGES, DEMO_GAUGES].flatMap(({ volatility, tenYearYield }) => [volatility, tenYearYield]),
);

function situationOf({ move, attribution: { cause } }: WriterInput): Situation {
  const { benchmarkChange, change } = move.statistics;
  const contrary =
    CONTRARY_GAUGES.has(move.instrument.symbol) || (benchmarkChange ?? 0) * change < 0;
  return cause === 'MARKET' && contrary ? 'COUNTER_MARKET' : cause;
}

/** The same move always reads the same, and two moves seldom read alike. */
export function writeByRule(input: WriterInput): WriterOutput {
  const { move, attribution, persona } = input;
  const { instrument, statistics } = move;
  const book = persona.phrasebook;

  const lineWriter = (post: keyof WriterOutput, subject: string) => {
    const blanks = new Map([
      ['{subject}', subject],
      ['{size}', sizeOf(statistics.change)],
      ['{when}', whenOf(statistics)],
      ['{event}', attribution.earningsDate === null ? 'the latest news' : 'its earnings report'],
    ]);
    return (lines: Phrasebook['moves']) => {
      const choices = lines[statistics.change < 0 ? 'fall' : 'rise'];
      const key = [instrument.symbol, statistics.date, post, choices[0]].join();
      const draw = createHash('sha256').update(key).digest().readUInt32BE();
      const line = choices[draw % choices.length] ?? choices[0];
      return line.replaceAll(/\{\w+\}/gu, (blank) => blanks.get(blank) ?? blank);
    };
  };

  const short = lineWriter('xPost', shortName(instrument));
  const long = lineWriter('linkedInPost', fullName(instrument));
  const situation = situationOf(input);
  const causes = book.causes[situation];
  const xPostWith = (cause: string) => `${short(book.moves)} ${cause} ${short(book.maxims)}`;
  const fitsX = (text: string) =>
    postLength('X', `${text}\n\n${labelOf(persona, instrument.symbol)}`) <= LENGTH_LIMITS.X;
  // "The latest news" says little, so the headline itself takes its place where there is room.
  const headline = attribution.earningsDate === null ? bareHeadline(attribution) : null;
  const withHeadline = headline === null ? null : xPostWith(`The news: ${headline}`);
  const paragraphs = [
    [long(book.moves), priceSentence(move), long(causes), ...evidenceSentences(input)].join(' '),
    long(book.reflections[situation]),
    long(book.closings),
  ];
  return {
    xPost: withHeadline !== null && fitsX(withHeadline) ? withHeadline : xPostWith(short(causes)),
    linkedInPost: paragraphs.join('\n\n'),
  };
}
