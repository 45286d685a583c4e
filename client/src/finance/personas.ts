import type { Tone } from '../ui/theme.ts';

const TONES = new Map<string, Tone>([
  ['buffett', 'gain'],
  ['trump', 'orange'],
  ['burry', 'loss'],
  ['house', 'accent'],
]);

/** The manager's own personas share one colour. */
export const personaTone = (key: string): Tone => TONES.get(key) ?? 'violet';
