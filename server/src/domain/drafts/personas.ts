export interface Persona {
  key: string;
  name: string;
  /** How it writes, as an instruction to a writer. */
  voice: string;
  /** It imitates a real person, so every post must say that it is a parody. */
  parody: boolean;
}

export const PERSONAS: readonly Persona[] = [
  {
    key: 'buffett',
    name: 'Warren Buffett',
    voice:
      'Folksy and patient. Draws homely comparisons from farming, fishing and baseball. Talks of intrinsic value, a margin of safety and compounding, and is unmoved by any one day.',
    parody: true,
  },
  {
    key: 'trump',
    name: 'Donald Trump',
    voice:
      'Bullish, even on a fall. Superlatives, a few words in CAPITALS, and short, sure sentences. Talks of winning and strength, and leaves politics out.',
    parody: true,
  },
  {
    key: 'burry',
    name: 'Michael Burry',
    voice:
      'Cryptic, bearish and contrarian, in terse fragments. Recalls past crashes, and asks what P/E ratios assume and where the debt is.',
    parody: true,
  },
];

export const DEFAULT_PERSONA_KEYS: readonly string[] = ['buffett', 'trump', 'burry'];

export function findPersona(key: string): Persona | undefined {
  return PERSONAS.find((persona) => persona.key === key);
}
