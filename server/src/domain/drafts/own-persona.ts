import type { OwnLines, Persona } from './persona.ts';
import type { Direction, Lines } from './phrasebook.ts';
import { HOUSE } from './voices/house.ts';

/** What a manager says of a persona of their own. */
export interface PersonaTerms {
  name: string;
  voice: string;
  parodyOf: string | null;
  lines: OwnLines;
}

/** Another sentence may follow it. */
const asSentence = (line: string) => (/[\p{L}\p{M}]$/u.test(line) ? `${line}.` : line);

/** It states the facts as the house voice does, and then makes one of its own remarks. */
export function ownPersona(key: string, terms: PersonaTerms, archived = false): Persona {
  const { name, voice, parodyOf, lines } = terms;
  const remarks = (direction: Direction): Lines[Direction] => {
    const [first, ...rest] = lines[direction].map(asSentence);
    return first === undefined ? HOUSE.phrasebook.maxims[direction] : [first, ...rest];
  };
  const maxims = { rise: remarks('rise'), fall: remarks('fall') };
  const phrasebook = { ...HOUSE.phrasebook, maxims };
  return { key, name, voice, parodyOf, phrasebook, own: { lines, archived } };
}
