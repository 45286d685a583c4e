import { distance } from 'fastest-levenshtein';
import { MODEL_PRESETS } from './model-presets.ts';

const MAX_NEAREST = 3;

/** A name that holds the one typed, as `qwen3:8b` holds `qwen3`, comes before any misspelling. */
export function nearestNames(typed: string, names: readonly string[]): string[] {
  const sought = typed.toLowerCase();
  return names
    .map((name) => ({
      name,
      lacks: Number(!name.toLowerCase().includes(sought)),
      edits: distance(sought, name.toLowerCase()),
    }))
    .toSorted((a, b) => a.lacks - b.lacks || a.edits - b.edits)
    .slice(0, MAX_NEAREST)
    .map(({ name }) => name);
}

/** Where else on the same server the API may be. */
export function nearbyAddresses(baseUrl: string): string[] {
  const { origin, pathname } = new URL(baseUrl);
  const given = origin + pathname.replace(/\/+$/, '');
  const withoutRoute = given.replace(/\/(chat\/completions|completions|embeddings|models)$/, '');
  const known = MODEL_PRESETS.map((preset) => preset.baseUrl).filter(
    (address) => new URL(address).origin === origin,
  );
  const all = [...known, withoutRoute, `${withoutRoute}/v1`, `${origin}/v1`];
  return [...new Set(all)].filter((address) => address !== given && !address.endsWith('/v1/v1'));
}
