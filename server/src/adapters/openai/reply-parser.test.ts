import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { parseReply } from './reply-parser.ts';

const SEEDED = { seed: 20_417, numRuns: 300 };
const schema = z.object({ action: z.enum(['BUY', 'SELL']), thesis: z.string() });

const HAZARDS = [
  '{',
  '}',
  '[',
  '"',
  '\\',
  '```',
  '{"',
  '<think>',
  '</think>',
  '\n',
  '涨',
  '📈',
  ' a',
];
const hazardousText = fc.string({ unit: fc.constantFrom(...HAZARDS) });
const answers = fc.record(
  { action: fc.constantFrom('BUY', 'SELL'), thesis: hazardousText },
  { noNullPrototype: true },
);
const chatter = fc.string({ unit: fc.constantFrom('Well', ' ', '\n', '{x}', '"', '}', '`', '[') });

describe('parseReply', () => {
  it('recovers any answer from any fence, chatter and reasoning', () => {
    const fences = fc.constantFrom('', '```json\n', '```JSON ', '```\n');
    const thoughts = fc.option(fc.tuple(fc.constantFrom('<think>', '<THINK>', ''), chatter));
    fc.assert(
      fc.property(answers, thoughts, chatter, fences, chatter, (answer, thought, ...around) => {
        const [before, fence, after] = around;
        const draft = JSON.stringify({ action: 'BUY', thesis: 'A draft.' });
        const reasoning = thought ? `${thought.join('')}${draft}</think>` : '';
        const json = JSON.stringify(answer, null, fence ? 2 : 0);
        const content = `${reasoning}${before}${fence}${json}${fence && '\n```'}${after}`;

        expect(parseReply(content, schema)).toEqual({ ok: true, output: answer, json });
      }),
      SEEDED,
    );
  });

  it('accepts no answer that is cut short', () => {
    fc.assert(
      fc.property(answers, fc.nat(), (answer, cut) => {
        const json = JSON.stringify(answer);
        expect(parseReply(json.slice(0, cut % json.length), schema).ok).toBe(false);
      }),
      SEEDED,
    );
  });

  it('gives a reason, and never throws, for any noise', () => {
    fc.assert(
      fc.property(fc.oneof(hazardousText, fc.json(), fc.string({ unit: 'binary' })), (noise) => {
        expect(parseReply(noise, schema)).toHaveProperty('problem', expect.stringMatching(/\w/));
      }),
      SEEDED,
    );
  });

  it('lets out only text that survives UTF-8 and has no NUL', () => {
    const units = fc.string({ unit: fc.constantFrom('\0', '\ud83d', '\udcc8', 'a') });
    fc.assert(
      fc.property(units, (text) => {
        const reply = parseReply(JSON.stringify({ action: 'BUY', thesis: text }), schema);
        const thesis = reply.ok ? reply.output.thesis : '\0';
        expect(thesis).not.toContain('\0');
        expect(Buffer.from(thesis).toString()).toBe(thesis);
      }),
      SEEDED,
    );
  });

  const BUY = '{"action":"BUY","thesis":"Cheap."}';

  it.each([
    ['said twice', `${BUY}\n${BUY}`],
    ['that corrects a faulty one', `{"action":"buy","thesis":"Cheap."} I mean ${BUY}`],
    ['followed by a small aside', `${BUY} with weights {"a":1}`],
  ])('takes an answer %s', (_name, content) => {
    expect(parseReply(content, schema)).toMatchObject({ ok: true, json: BUY });
  });

  it.each([
    ['a faulty second thought', `${BUY} No: {"action":"SHORT","thesis":"Dear."}`, /more than one/],
    ['a flood of false starts', '{"'.repeat(50_000), /too many/],
    ['a trailing comma', '{"action":"BUY","detail":{"a":1},}', /malformed/],
  ])('rejects %s', (_name, content, problem) => {
    expect(parseReply(content, schema)).toHaveProperty('problem', expect.stringMatching(problem));
  });
});
