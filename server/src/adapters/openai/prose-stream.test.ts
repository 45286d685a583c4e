import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { proseStream } from './prose-stream.ts';

/** The deltas from content that arrives `size` characters at a time, before it is accepted. */
function watch(content: string, size: number) {
  const deltas: string[] = [];
  const prose = proseStream(['thesis', 'risks'], (delta) => deltas.push(delta));
  const follow = prose.follow();
  for (let end = size; end < content.length + size; end += size) follow(content.slice(0, end));
  return { deltas, prose };
}

describe('proseStream', () => {
  it('adds up to exactly the prose fields, however the JSON is cut', () => {
    const text = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '"', '\\', '}', 'é', '📈') });
    const preambles = fc.constantFrom('', '```json\n', '<think>{"thesis":"No."}</think>\n');
    const sizes = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(text, text, text, preambles, sizes, (thesis, risks, other, preamble, size) => {
        const reply = { other, thesis, inner: { thesis: other }, score: -1.5e-7, risks };
        const json = JSON.stringify(reply, null, 1).replaceAll('📈', '\\ud83d\\udcc8');
        const { deltas, prose } = watch(preamble + json, size);
        prose.finish(json);

        expect(deltas.join('')).toBe([thesis.trim(), risks.trim()].filter(Boolean).join('\n\n'));
        expect(deltas.filter((delta) => delta === '' || /\p{Surrogate}/u.test(delta))).toEqual([]);
      }),
      { seed: 7301, numRuns: 300 },
    );
  });

  it('never throws on broken JSON', () => {
    const pieces = fc.constantFrom('{', '}', '[', ']', '"', '\\', ':', ',', '"thesis":', '-', 'e');
    fc.assert(
      fc.property(fc.string({ unit: pieces, maxLength: 30 }), (noise) => {
        expect(() => watch(`{${noise}`, 1)).not.toThrow();
      }),
      { seed: 7302, numRuns: 300 },
    );
  });

  it('shows fields in the order in which the model writes them', () => {
    expect(watch('{"risks":"Debt.","thesis":"Cheap."}', 1).deltas.join('')).toBe('Debt.\n\nCheap.');
  });

  it('reads a long reply some hundreds of times, not once for each character', () => {
    const { deltas } = watch(JSON.stringify({ thesis: 'a'.repeat(50_000) }), 1);

    expect(deltas.length).toBeLessThan(1000);
    expect(deltas.join('').length).toBeGreaterThan(49_000);
  });
});
