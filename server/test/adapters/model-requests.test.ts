import { getEventListeners } from 'node:events';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { createLanguageModel } from '../../src/adapters/openai/language-model.ts';
import { SELL, startModelClient, VERDICT_REQUEST } from '../support/model-client.ts';

afterEach(() => void vi.unstubAllEnvs().restoreAllMocks());

describe('a request', () => {
  it('streams, and asks for a strict schema named after the agent', async () => {
    const { ask, requests } = await startModelClient(() => ({ fields: SELL }), { apiKey: 'k-1' });

    expect(await ask()).toEqual(SELL);

    expect(requests).toHaveLength(1);
    expect(requests[0]).toMatchObject({ agent: 'manager', authorization: 'Bearer k-1' });
    expect(requests[0]?.prompt).toMatch(/^You decide on a stock\..*JSON.*41\.20 USD\.$/s);
    expect(requests[0]?.body).toMatchObject({
      stream: true,
      stream_options: { include_usage: true },
      response_format: {
        type: 'json_schema',
        json_schema: {
          strict: true,
          schema: { required: Object.keys(SELL), additionalProperties: false },
        },
      },
    });
  });

  it('gets a valid generated reply for a schema with unions, bounds and transforms', async () => {
    const { model, observer, requests } = await startModelClient();
    const schema = z.object({
      conditions: z
        .array(
          z.discriminatedUnion('kind', [
            z.object({ kind: z.literal('PRICE'), level: z.number().positive() }),
            z.object({ kind: z.literal('NOTE'), text: z.string() }),
          ]),
        )
        .min(2),
      review: z.iso.date().nullable(),
      days: z.int().min(5),
      long: z.string().min(200),
      short: z
        .string()
        .max(8)
        .transform((text) => text.length),
    });

    const output = await model.complete({ ...VERDICT_REQUEST, schema }, observer);

    expect(output).toMatchObject({ conditions: [{ kind: 'PRICE' }, { kind: 'PRICE' }], short: 8 });
    expect(requests).toHaveLength(1);
    expect(requests[0]?.rawBody).not.toMatch(/oneOf|\$schema/);
  });

  it("goes to the role's endpoint as it is set at that moment", async () => {
    const { server, observer, requests } = await startModelClient();
    let version = 1;
    const model = createLanguageModel((role) =>
      server.endpoint({ model: `${role}-${version}`, apiKey: `key-${version}` }),
    );

    await model.complete(VERDICT_REQUEST, observer);
    version = 2;
    await model.complete({ ...VERDICT_REQUEST, role: 'judge' }, observer);

    expect(requests.map((request) => [request.model, request.authorization])).toEqual([
      ['manager-1', 'Bearer key-1'],
      ['judge-2', 'Bearer key-2'],
    ]);
  });

  it('works with no key, and takes nothing from OPENAI_* variables', async () => {
    const elsewhere = await startModelClient();
    for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) {
      vi.stubEnv(`OPENAI_${name}`, 'from-the-environment');
    }
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Team: from-the-environment');
    vi.stubEnv('OPENAI_BASE_URL', elsewhere.server.baseUrl);
    vi.stubEnv('OPENAI_LOG', 'debug');
    const logs = [vi.spyOn(console, 'debug'), vi.spyOn(console, 'info')];
    const { ask, requests } = await startModelClient();

    await ask();

    expect(requests[0]?.authorization).toBeNull();
    expect(JSON.stringify(requests[0]?.headers)).not.toMatch(/environment|stainless/i);
    expect(elsewhere.requests).toEqual([]);
    for (const log of logs) expect(log).not.toHaveBeenCalled();
  });

  it('follows no redirect', async () => {
    const elsewhere = await startModelClient();
    const location = `${elsewhere.server.baseUrl}/chat/completions`;
    const { failure } = await startModelClient(() => ({ status: 307, headers: { location } }));

    expect(await failure()).toMatch(/redirect.*LLM_BASE_URL/);
    expect(elsewhere.requests).toEqual([]);
  });

  it('shares the signal of a run with twenty others, and leaves no listener on it', async () => {
    const { ask, observer } = await startModelClient();
    const warnings = vi.spyOn(process, 'emitWarning');

    await Promise.all(Array.from({ length: 21 }, () => ask()));

    expect(warnings).not.toHaveBeenCalled();
    expect(getEventListeners(observer.signal, 'abort')).toEqual([]);
  });
});

describe('usage', () => {
  it.each([
    ['as reported', { prompt_tokens: 50, completion_tokens: 20, total_tokens: 70 }, 50, 20],
    ['with hidden thinking', { prompt_tokens: 50, completion_tokens: 7, total_tokens: 90 }, 50, 40],
    ['as unknown when absent', null, null, null],
    ['as unknown when absurd', { prompt_tokens: -1, completion_tokens: 1e18 }, null, null],
  ])('is counted %s', async (_name, usage, inputTokens, outputTokens) => {
    const { ask, calls } = await startModelClient(() => ({ usage }));
    await ask();
    expect(calls).toMatchObject([
      { agent: 'manager', model: 'test-model', inputTokens, outputTokens },
    ]);
  });

  it.each([
    ['as reported', { cached_tokens: 30 }, 30],
    ['as no more than the input', { cached_tokens: 80 }, 50],
    ['as unknown when absent', undefined, null],
  ])('counts cached input %s', async (_name, details, cachedInputTokens) => {
    const usage = { prompt_tokens: 50, completion_tokens: 7, prompt_tokens_details: details };
    const { ask, calls } = await startModelClient(() => ({ usage }));
    await ask();
    expect(calls).toMatchObject([{ inputTokens: 50, cachedInputTokens }]);
  });

  it('comes with the exact prompt and reply of each request, a repair included', async () => {
    const replies = ['I would rather not.', JSON.stringify(SELL)];
    const { ask, calls, requests } = await startModelClient(({ index }) => ({
      text: replies[index],
    }));
    await ask();

    expect(calls.map(({ reply }) => reply)).toEqual(replies);
    expect(calls.map(({ prompt }) => [prompt.system, prompt.user])).toEqual(
      requests.map(({ messages }) => messages.map(({ content }) => content)),
    );
  });

  it('is the last one of a stream that reports it on every chunk', async () => {
    const body = [JSON.stringify(SELL), '', '']
      .map((content, index) => ({
        choices: [{ delta: { content }, finish_reason: index === 2 ? 'stop' : null }],
        usage: index < 2 ? { prompt_tokens: 30, completion_tokens: 10 + index } : null,
      }))
      .map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`)
      .join('');
    const headers = { 'content-type': 'text/event-stream' };
    const { ask, calls } = await startModelClient(() => ({ body, headers }));

    await ask();

    expect(calls).toMatchObject([{ inputTokens: 30, outputTokens: 11 }]);
  });
});
