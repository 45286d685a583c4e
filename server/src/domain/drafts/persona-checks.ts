import { InvalidInputError } from '../failures/refusals.ts';
import { checkFigures } from '../figures/check-figures.ts';
import { isBlank } from '../text/outside-text.ts';
import { impersonationIn } from './impersonation.ts';
import { postLength } from './length.ts';
import type { PersonaTerms } from './own-persona.ts';
import { printable } from './post.ts';
import { personNamedIn } from './real-people.ts';
import { reasonIn } from './reasons.ts';

/** A line leaves room on X for the move and both labels. */
export const PERSONA_LIMITS = { name: 40, voice: 600, line: 100, lines: 30, active: 20, all: 200 };

export interface TypedPersona {
  name: string;
  voice: string;
  parodyOf?: string | null | undefined;
  riseLines?: readonly string[] | null | undefined;
  fallLines?: readonly string[] | null | undefined;
}

const PERSON_NAME = /^\p{L}[\p{L}\p{M} .'’·-]*$/u;
/** A line is used whatever the cause, so even a mention of one would mislead. */
const CAUSE_WORD =
  /\b(?:because|earnings|guidance|news|headlines?|rumou?rs?|(?:up|down)grades?|tariffs?|lawsuits?|mergers?|takeovers?|announce\w+|Fed)\b/iu;

function oneLine(what: string, typed: string, longest: number): string {
  if (typed.length > longest)
    throw new InvalidInputError(`${what} may have at most ${longest} characters.`);
  const text = printable(typed.replaceAll(/\s+/gu, ' '));
  return isBlank(text) ? '' : text;
}

function required(what: string, typed: string, longest: number): string {
  const text = oneLine(what, typed, longest);
  if (text === '') throw new InvalidInputError(`${what} cannot be blank.`);
  return text;
}

function linesOf(typed: TypedPersona['riseLines'], of: string): string[] {
  if (!typed) return [];
  if (typed.length > PERSONA_LIMITS.lines)
    throw new InvalidInputError(`There may be at most ${PERSONA_LIMITS.lines} lines for ${of}.`);
  const lines = typed.map((line, index) =>
    oneLine(`Line ${index + 1} for ${of}`, line, PERSONA_LIMITS.line),
  );
  return [...new Set(lines)].filter((line) => line !== '');
}

function faultOfLine(line: string, parodyOf: string | null): string | null {
  const figure = /\p{N}+/u.exec(line)?.[0] ?? checkFigures(line, [])[0]?.text;
  if (figure) return `holds a figure (${figure}). Candor adds the move’s own figures`;
  const cause = reasonIn(line)?.text ?? CAUSE_WORD.exec(line)?.[0];
  if (cause) return `gives a cause (${cause}). A line must suit any move, even an unexplained one`;
  if (impersonationIn(line, { parodyOf })) return 'speaks as or for a real person';
  if (/[{}]/u.test(line)) return 'has a brace. Lines are used as they are, with no blanks to fill';
  const weight = postLength('X', line);
  return weight > PERSONA_LIMITS.line
    ? `counts as ${weight} characters on X, and the limit is ${PERSONA_LIMITS.line}`
    : null;
}

function imitated(marked: string, name: string, rest: readonly string[]): string | null {
  if (marked !== '' && !PERSON_NAME.test(marked))
    throw new InvalidInputError('The real person’s name may hold only letters, spaces and . ’ -');
  // A persona that goes by one person's name cannot be labelled as a parody of another.
  const named = personNamedIn(name);
  if (named !== null && !marked.includes(named)) return named;
  return marked || (personNamedIn(rest.join('. '))?.slice(0, PERSONA_LIMITS.name) ?? null);
}

/** What a manager typed, as it is stored. One that names a real person becomes a parody of them. */
export function checkPersona(typed: TypedPersona): PersonaTerms {
  const name = required('The name', typed.name, PERSONA_LIMITS.name);
  const voice = required('The voice', typed.voice, PERSONA_LIMITS.voice);
  const marked = oneLine('The real person’s name', typed.parodyOf ?? '', PERSONA_LIMITS.name);
  const rise = linesOf(typed.riseLines, 'a rise');
  const fall = linesOf(typed.fallLines, 'a fall');
  const parodyOf = imitated(marked, name, [voice, ...rise, ...fall]);
  for (const line of [...rise, ...fall]) {
    const fault = faultOfLine(line, parodyOf);
    if (fault) throw new InvalidInputError(`The line “${line}” ${fault}.`);
  }
  return { name, voice, parodyOf, lines: { rise, fall } };
}
