import { InvalidInputError } from '../failures/refusals.ts';
import type { Persona } from './persona.ts';
import { BUFFETT } from './voices/buffett.ts';
import { BURRY } from './voices/burry.ts';
import { HOUSE } from './voices/house.ts';
import { TRUMP } from './voices/trump.ts';

export type { Persona } from './persona.ts';

const LONGEST_KEY_SHOWN = 40;

/** The built-in ones. Another takes a file in `voices`, and a row here. */
export const PERSONAS: readonly Persona[] = [BUFFETT, TRUMP, BURRY, HOUSE];

export const DEFAULT_PERSONA_KEYS: readonly string[] = ['buffett', 'trump', 'burry'];

export function findPersona(key: string, among = PERSONAS): Persona | undefined {
  return among.find((persona) => persona.key === key);
}

export function isActive({ own }: Persona): boolean {
  return !own?.archived;
}

/** The personas that a user named, in any letter case, each once. Refuses one that cannot write. */
export function choosePersonas(typed: readonly string[], among: readonly Persona[]): Persona[] {
  return [...new Set(typed.map((key) => key.trim().toLowerCase()))].map((key) => {
    const persona = findPersona(key, among);
    if (persona && isActive(persona)) return persona;
    const fault = persona
      ? `The persona ${JSON.stringify(key)} is archived.`
      : `There is no persona ${JSON.stringify(key.slice(0, LONGEST_KEY_SHOWN))}.`;
    const known = among.filter(isActive).map((each) => each.key);
    throw new InvalidInputError(`${fault} Choose from ${known.join(', ')}.`);
  });
}
