import type { Claim } from '../claims.ts';
import { isLink, isNoName, ownerNamed, type Owner } from './owner.ts';
import type { Reading } from './reading.ts';

const NAME = String.raw`\p{Lu}[\p{L}\d]*`;
const LIST = new RegExp(
  String.raw`(?<![\p{L}\d])((?:${NAME}, ){0,9}${NAME},? (?:and|&) ${NAME})((?: [a-z]+){0,4}) \(?$`,
  'u',
);
const CLAUSE_START = /(?:^|[,:;—]|\b(?:both|as|while|but|of|today))\s*$/iu;
const LIKEWISE = new RegExp(String.raw`^[^\d]{0,30}?\b(?:so|as) did (${NAME})`, 'u');

function ownerAt(start: number, word: string, reading: Reading): Owner[] {
  const mention = reading.mentions.find((one) => one.start === start);
  if (mention) return [ownerNamed(mention, reading)];
  if (isNoName(word.toLowerCase()) || isLink(word.toLowerCase())) return [];
  return [{ kind: 'STRANGER', word, isTicker: word === word.toUpperCase() }];
}

/** The names in "A, B and C fell 5%", in order. Empty unless the figure follows such a list. */
function listBefore({ opening, figures }: Claim, reading: Reading): Owner[] {
  const from = figures[0].start - opening.length;
  const sentence = reading.masked.slice(from, figures[0].start);
  const list = LIST.exec(sentence);
  if (!list) return [];
  const [, names = '', verb = ''] = list;
  // "I sold A and B fell 5%" is two clauses.
  if (!/\b(?:both|all|each)\b/u.test(verb) && !CLAUSE_START.test(sentence.slice(0, list.index)))
    return [];
  return [...names.matchAll(new RegExp(NAME, 'gu'))].flatMap(({ 0: word, index }) =>
    ownerAt(from + list.index + index, word, reading),
  );
}

/** All of whom one figure is said, so that it must hold for each. `place` counts it in its sentence. */
export function listedOwners(claim: Claim, place: number, owner: Owner, reading: Reading): Owner[] {
  if (/\brespectively\b/u.test(claim.ending)) {
    let first = claim;
    while (first.previous) first = first.previous;
    return [listBefore(first, reading)[place] ?? owner];
  }
  const end = claim.figures.at(-1)?.end ?? 0;
  const [words = '', name] =
    LIKEWISE.exec(reading.masked.slice(end, end + claim.ending.length)) ?? [];
  const listed = owner.kind === 'THING' ? [] : listBefore(claim, reading);
  return [
    ...(listed.length > 1 ? listed : [owner]),
    ...(name ? ownerAt(end + words.length - name.length, name, reading) : []),
  ];
}
