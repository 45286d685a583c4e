import { describe, expect, it } from 'vitest';
import { CONTEXT_TOKENS } from '../../src/ports/language-model.ts';
import { inTurn, SELL, startModelClient } from '../support/model-client.ts';
import type { ModelReply, ReceivedRequest } from '../support/model-server.ts';

const SELL_JSON = JSON.stringify(SELL);
const BUY_JSON = JSON.stringify({ ...SELL, action: 'BUY', thesis: 'A first guess.' });
const PROSE = `${SELL.thesis}\n\n${SELL.risks}`;

/** Prompt and output cap together, at a cautious three bytes to the token. */
function tokensNeeded(request: ReceivedRequest | undefined): number {
  return Buffer.byteLength(request?.prompt ?? '') / 3 + (request?.body.max_tokens ?? Infinity);
}

describe('a usable reply', () => {
  it.each(['json', 'JSON', 'Json', ''])('is found in a ```%s fence amid prose', async (label) => {
    const verdict = { ...SELL, thesis: 'The filing says ```{"a": [1}``` and "}".' };
    const text = `Sure {as asked}:\n\`\`\`${label}\n${JSON.stringify(verdict)}\n\`\`\`\nAnything else?`;
    const { ask, requests, deltas } = await startModelClient(() => ({ text }));

    expect(await ask()).toEqual(verdict);
    expect(requests).toHaveLength(1);
    expect(deltas.join('')).toBe(`${verdict.thesis}\n\n${verdict.risks}`);
  });

  it.each([
    ['a think block', { text: `<think>Maybe ${BUY_JSON}</think>\n${SELL_JSON}` }],
    ['a block with no opening tag', { text: `Maybe ${BUY_JSON}</think>${SELL_JSON}` }],
    ['the reasoning field', { reasoning: BUY_JSON, text: SELL_JSON }],
  ])('is the SELL after a BUY in %s, which nobody sees', async (_name, reply) => {
    const { ask, deltas } = await startModelClient(() => ({ ...reply, chunkCount: 100 }));

    expect(await ask()).toEqual(SELL);
    expect(deltas.join('')).toBe(PROSE);
  });

  it.each([
    { action: 'HOLD', thesis: 'One broker wrote "rating: Buy", which the facts do not support.' },
    { action: 'SELL', thesis: '利润率连续三个季度下降，不建议买入。' },
  ])('is decided by the typed field: $action', async (fields) => {
    const { ask } = await startModelClient(() => ({ fields }));
    expect(await ask()).toMatchObject(fields);
  });

  it('loses its NUL characters and lone surrogates, and keeps its emoji', async () => {
    const fields = { thesis: 'Up\u0000 📈\ud83d now', risks: '\udc00None' };
    const { ask, deltas } = await startModelClient(() => ({ fields, chunkCount: 1000 }));

    expect(await ask()).toMatchObject({ thesis: 'Up 📈 now', risks: 'None' });
    expect(deltas.join('')).toBe('Up 📈 now\n\nNone');
    expect(deltas.filter((delta) => /\p{Surrogate}/u.test(delta))).toEqual([]);
  });
});

describe('an unusable reply', () => {
  const FAULTY: [string, ModelReply, RegExp][] = [
    ['empty content', { text: '' }, /empty/],
    ['a length finish', { finishReason: 'length' }, /cut off/],
    ['a filtered finish', { finishReason: 'content_filter' }, /content filter/],
    ['a label outside the schema', { fields: { action: 'STRONG BUY' } }, /action: .*"HOLD"/],
    ['an unclosed think block', { text: `<think>${BUY_JSON}` }, /never closed/],
    ['prose alone', { text: 'I would buy.' }, /no JSON object/],
    ['two answers', { text: `${BUY_JSON} or ${SELL_JSON}` }, /more than one answer/],
    ['deep nesting', { text: `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}` }, /too deeply/],
  ];

  it.each(FAULTY)('with %s is repaired with the error', async (_name, reply, problem) => {
    const { ask, requests, calls } = await startModelClient(inTurn(reply, { fields: SELL }));

    expect(await ask()).toEqual(SELL);
    expect(requests[0]?.prompt).not.toMatch(problem);
    expect(requests[1]?.prompt).toMatch(problem);
    expect(calls).toHaveLength(2);
  });

  it.each(FAULTY)('with %s fails after one repair', async (_name, reply, problem) => {
    const { failure, requests, calls } = await startModelClient(() => reply);

    const message = await failure();

    expect(message).toMatch(problem);
    expect(message).toContain('LLM_MODEL');
    expect(requests).toHaveLength(2);
    expect(calls).toHaveLength(2);
  });

  it('that is a refusal is reported as one', async () => {
    const message = { content: null, refusal: 'I cannot give financial advice.' };
    const body = JSON.stringify({ choices: [{ message, finish_reason: 'stop' }] });
    const { failure } = await startModelClient(() => ({ body }));

    expect(await failure()).toContain('refusal: I cannot give financial advice');
  });

  it('is shown to the model where there is room', async () => {
    const { ask, requests } = await startModelClient(inTurn({ fields: { confidence: 85 } }));
    await ask();
    expect(requests[1]?.prompt).toContain('"confidence":85');
  });

  it('is repaired within the context, with every fact, after a prompt of 3,000 tokens', async () => {
    const fields = { action: 'WAIT', risks: undefined, thesis: 'Long. '.repeat(400) };
    const { ask, requests } = await startModelClient(inTurn({ fields }));
    const user = 'Fact. '.repeat(1500);

    await ask({ prompt: { system: 'Decide.', user } });

    expect(requests[1]?.prompt).toContain(user);
    expect(requests[1]?.prompt).toContain('action: ');
    for (const request of requests) {
      expect(tokensNeeded(request)).toBeLessThanOrEqual(CONTEXT_TOKENS);
      expect(request.body.max_tokens).toBeGreaterThanOrEqual(700);
    }
  });

  it.each([
    ['content', { text: 'x'.repeat(150_000) }],
    ['body', { body: ' '.repeat(17_000_000) }],
  ])('with an endless %s is stopped, and not retried', async (_name, reply) => {
    const { failure, requests } = await startModelClient(() => reply);

    expect(await failure()).toMatch(/too large.*LLM_MODEL/);
    expect(requests).toHaveLength(1);
  });
});

describe('a model that spends its output on thinking', () => {
  const CUT_OFF = { text: '', finishReason: 'length' };

  it('gets more room on its repair, and from then on', async () => {
    const { ask, requests } = await startModelClient(({ body }) =>
      (body.max_tokens ?? 0) < 5000 ? CUT_OFF : {},
    );

    await ask();
    await ask();

    expect(tokensNeeded(requests[0])).toBeLessThanOrEqual(CONTEXT_TOKENS);
    expect(requests.slice(1).map(({ body }) => body.max_tokens)).toEqual([8192, 8192]);
  });

  it('is repaired within the context where more room is refused', async () => {
    const refusal = { status: 400, error: "'max_tokens' is too large for this model's context." };
    const { ask, requests } = await startModelClient(inTurn(CUT_OFF, refusal));

    await ask();
    await ask();

    expect(requests.map((request) => tokensNeeded(request) <= CONTEXT_TOKENS)).toEqual([
      true,
      false,
      true,
      true,
    ]);
  });
});

describe('live text', () => {
  it('arrives while the reply is still being written', async () => {
    const { ask, deltas, controller } = await startModelClient(() => ({
      fields: SELL,
      interrupt: 'stall',
    }));

    const asking = ask();
    await expect.poll(() => deltas.join('')).toMatch(/^Margins have narrowed/);
    controller.abort(new Error('Seen enough.'));

    await expect(asking).rejects.toThrow('Seen enough.');
  });

  it.each<[string, ModelReply]>([
    ['a retry', { fields: SELL, interrupt: 'close' }],
    ['a repair', { fields: { ...SELL, action: 'WAIT' } }],
  ])('is not repeated by %s', async (_name, first) => {
    const { ask, deltas, requests } = await startModelClient(inTurn(first, { fields: SELL }));

    await ask();

    expect(requests).toHaveLength(2);
    expect(deltas.join('')).toBe(PROSE);
  });

  it('is not spliced with a repair that says something else', async () => {
    const other = { thesis: 'Quite another thesis. '.repeat(20) };
    const { ask, deltas } = await startModelClient(
      inTurn({ fields: { ...SELL, action: 'WAIT' } }, { fields: other }),
    );

    expect(await ask()).toMatchObject(other);
    expect(deltas.join('')).toBe(PROSE);
  });
});
