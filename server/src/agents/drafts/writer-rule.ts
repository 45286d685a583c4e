import { createHash } from 'node:crypto';
import { RefusedError } from '../../domain/failures/refusals.ts';
import {
  evidenceSentences,
  fullName,
  priceSentence,
  shortName,
  sizeOf,
  whenOf,
} from './fact-sentences.ts';
import type { Phrasebook } from './phrasebook.ts';
import { BUFFETT } from './voices/buffett.ts';
import { BURRY } from './voices/burry.ts';
import { TRUMP } from './voices/trump.ts';
import type { WriterInput, WriterOutput } from './writer-input.ts';

const PHRASEBOOKS = new Map([
  ['buffett', BUFFETT],
  ['trump', TRUMP],
  ['burry', BURRY],
]);

/** The same move always reads the same, and two moves seldom read alike. */
export function writeByRule(input: WriterInput): WriterOutput {
  const { move, attribution, persona } = input;
  const { instrument, statistics } = move;
  const book = PHRASEBOOKS.get(persona.key);
  if (!book) throw new RefusedError(`The voice of ${persona.name} needs a model to write it.`);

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
  const causes = book.causes[attribution.cause];
  const paragraphs = [
    [long(book.moves), priceSentence(move), long(causes), ...evidenceSentences(input)].join(' '),
    long(book.reflections[attribution.cause]),
    long(book.closings),
  ];
  return {
    xPost: [book.moves, causes, book.maxims].map(short).join(' '),
    linkedInPost: paragraphs.join('\n\n'),
  };
}
