import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { inTurn, SELL, startModelClient } from '../support/model-client.ts';
import type { ModelReply } from '../support/model-server.ts';

const KEY = 'sk-test-4f9a1c7e2b8d6035';
const ROLE_SETTINGS = {
  baseUrl: 'LLM_MANAGER_BASE_URL',
  apiKey: 'LLM_MANAGER_API_KEY',
  model: 'LLM_MANAGER_MODEL',
  perDay: 'LLM_MANAGER_MAX_PER_DAY',
};

/** Gemini wraps its errors in an array. */
function wrapped(status: number, message: string, ...details: object[]): ModelReply {
  return { status, headers: {}, body: JSON.stringify([{ error: { message, details } }]) };
}

function coded(status: number, code: string): ModelReply {
  return { status, error: { message: 'No.', code } };
}

describe('a permanent fault', () => {
  it.each<[string, ModelReply, RegExp]>([
    ['401', { status: 401 }, /valid key.*LLM_MANAGER_API_KEY/],
    ['a bad key as 400', wrapped(400, 'API key not valid.'), /valid key.*LLM_MANAGER_API_KEY/],
    ['402', { status: 402 }, /credit.*LLM_MANAGER_API_KEY/],
    ['403', { status: 403 }, /denied.*LLM_MANAGER_API_KEY/],
    ['404', { status: 404 }, /not found.*LLM_MANAGER_MODEL/],
    ['an exhausted quota', coded(429, 'insufficient_quota'), /no quota/],
    [
      'a daily limit',
      wrapped(429, 'Over.', { violations: [{ quotaId: 'RequestsPerDayPerModel' }] }),
      /no quota/,
    ],
    ['a wait of hours', wrapped(429, 'Over.', { retryDelay: '40000s' }), /limiting requests/],
    ['a long Retry-After', { status: 503, headers: { 'retry-after': '86400' } }, /overloaded/],
    [
      'a Retry-After in years',
      { status: 429, headers: { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' } },
      /limiting requests/,
    ],
    ['a small context', coded(400, 'exceed_context_size_error'), /4,096 tokens/],
    ['an unexplained 400', { status: 400, error: 'Bad mood.' }, /400: Bad mood.*MANAGER_MODEL/],
    ['an error inside a stream', { error: 'Provider gave up.' }, /Provider gave up/],
    ['an error inside a 200', { error: 'Provider gave up.', ignoreStream: true }, /gave up/],
    ['a web page', { body: '<html>Sign in</html>' }, /chat completion.*LLM_MANAGER_BASE_URL/],
    ['some other JSON', { body: '{"status":"ok"}' }, /chat completion/],
    ['an empty 204', { status: 204, body: '' }, /chat completion/],
    [
      'a garbled stream',
      { body: 'data: {oops\n\n', headers: { 'content-type': 'text/event-stream' } },
      /chat completion/,
    ],
  ])('such as %s is not retried, and says what to do', async (_name, reply, advice) => {
    const { failure, requests } = await startModelClient(() => reply, {
      settingNames: ROLE_SETTINGS,
    });

    expect(await failure()).toMatch(advice);
    expect(requests).toHaveLength(1);
  });

  it('names the address setting when nothing listens', async () => {
    const { failure, server, calls } = await startModelClient();
    await server.close();

    expect(await failure()).toMatch(/could not be reached \(ECONNREFUSED\).*LLM_BASE_URL/);
    expect(calls).toEqual([]);
  });

  it.each([
    ['an address with no scheme', () => ({ baseUrl: 'no-scheme/v1' }), /^LLM_BASE_URL must/],
    [
      'a password in the address',
      (url: string) => ({ baseUrl: url.replace('//', `//me:${KEY}@`) }),
      /^LLM_BASE_URL must/,
    ],
    ['a line break in the key', () => ({ apiKey: `${KEY}\nx` }), /^LLM_API_KEY holds/],
  ])('such as %s is caught before any request', async (_name, change, advice) => {
    const { failure, endpoint, requests } = await startModelClient();
    Object.assign(endpoint, change(endpoint.baseUrl));

    const message = await failure();

    expect(message).toMatch(advice);
    expect(message).not.toContain(KEY);
    expect(requests).toEqual([]);
  });

  it.each<[string, ModelReply]>([
    ['whole', { status: 401, error: `Wrong key: "${KEY}".` }],
    ['masked', { status: 401, error: 'Wrong key: sk-te******6035.' }],
    ['cut short', { status: 400, error: `Bearer ${KEY.slice(0, 16)}...` }],
    ['at the cut', { status: 400, error: `${'x '.repeat(94)}${KEY}` }],
    ['in a page', { status: 500, body: `<p>${KEY}</p>\n\0${'long\n'.repeat(20_000)}` }],
    ['in faulty output', { text: `{"action": ${KEY}}` }],
  ])('is one bounded line without a key that was echoed %s', async (_name, reply) => {
    const { failure } = await startModelClient(() => reply, { apiKey: KEY });

    const message = await failure();

    expect(message).not.toMatch(/sk-te|4f9a|d6035|\*6035|\p{Cc}/u);
    expect(message.length).toBeLessThan(400);
  });
});

describe('a temporary fault', () => {
  it.each<[string, ModelReply, number]>([
    ['429', { status: 429 }, 1],
    ['a limit by the minute', wrapped(429, 'Over quota.', { retryDelay: '0.01s' }), 1],
    ['408', { status: 408 }, 1],
    ['503', { status: 503 }, 1],
    ['a 502 inside a stream', { error: { message: 'Upstream died.', code: 502 } }, 2],
    ['a connection reset before any reply', { interrupt: 'reset' }, 1],
    ['a dropped connection', { interrupt: 'drop' }, 2],
    ['a stream closed early', { interrupt: 'close' }, 2],
    ['a finish reason of error', { finishReason: 'error' }, 2],
  ])('such as %s is retried with the same request', async (_name, reply, answered) => {
    const { ask, requests, calls } = await startModelClient(inTurn(reply, { fields: SELL }));

    expect(await ask()).toEqual(SELL);
    expect(requests.map(({ rawBody }) => rawBody)).toEqual([0, 0].map(() => requests[0]?.rawBody));
    expect(calls).toHaveLength(answered);
  });

  it.each<[number, RegExp]>([
    [429, /asked for fewer requests/],
    [503, /failing or overloaded/],
  ])('with status %i says what it waits for, and when it goes on', async (status, reason) => {
    const { ask, waits } = await startModelClient(inTurn({ status }));
    await ask();
    expect(waits).toEqual([expect.stringMatching(reason), null]);
  });

  it("of 429 is waited out beyond the call's own deadline", async () => {
    const { ask } = await startModelClient(
      inTurn({ status: 429, headers: { 'retry-after': '2.2' } }, { fields: SELL }),
      { timeoutMs: 2000 },
    );
    expect(await ask()).toEqual(SELL);
  });

  it('is given up after four retries', async () => {
    const { failure, requests, calls } = await startModelClient(() => ({ status: 500 }));

    expect(await failure()).toMatch(/overloaded \(500.*try again later/);
    expect(requests).toHaveLength(5);
    expect(calls).toEqual([]);
  });

  it('never passes a cut stream as whole, though its JSON is complete', async () => {
    const text = JSON.stringify(SELL).padEnd(1000);
    const { failure } = await startModelClient(
      () => ({ text, interrupt: 'close' }),
      // Shorter than the waits between retries.
      { timeoutMs: 1000 },
    );

    expect(await failure()).toMatch(/broke off|did not finish/);
  });

  it('is waited out for as long as Retry-After says, unless the run is cancelled', async () => {
    const { ask, requests, controller, waits } = await startModelClient(() => ({
      status: 503,
      headers: { 'retry-after': '30' },
    }));
    const reason = new Error('Cancelled.');

    const outcome = ask().catch((error: unknown) => error);
    await expect.poll(() => waits).toHaveLength(1);
    await sleep(700); // Longer than a wait of its own choosing.
    controller.abort(reason);

    expect(await outcome).toBe(reason);
    expect(requests).toHaveLength(1);
  });
});

describe('a deadline', () => {
  it.each<[string, ModelReply]>([
    ['a stream that stalls', { interrupt: 'stall' }],
    ['a server that never begins', { delayMs: 60_000 }],
  ])('ends %s, and hangs up', async (_name, reply) => {
    const { failure, requests } = await startModelClient(() => reply, { idleTimeoutMs: 300 });

    expect(await failure()).toMatch(/silent for 0.3 s.*LLM_IDLE_SECONDS/);
    await expect.poll(() => requests.map(({ signal }) => signal.aborted)).toEqual([true]);
  });

  it('ends a reply that trickles for ever', async () => {
    const { failure } = await startModelClient(() => ({ chunkCount: 200, chunkDelayMs: 50 }), {
      timeoutMs: 300,
    });
    expect(await failure()).toMatch(/within 0.3 s.*LLM_TIMEOUT_SECONDS/);
  });

  it('spares a request that waits its turn while the model answers another', async () => {
    const { ask, requests } = await startModelClient(
      async ({ index }) => {
        if (index === 0) return { chunkCount: 50, chunkDelayMs: 50 };
        await expect.poll(() => requests[0]?.signal.aborted, { timeout: 20_000 }).toBe(true);
        return {};
      },
      { idleTimeoutMs: 1000 },
    );

    expect(await Promise.all([ask(), ask()])).toHaveLength(2);
  });

  it('spares the silence of an endpoint that cannot stream', async () => {
    const { ask, endpoint } = await startModelClient(
      inTurn({ ignoreStream: true }, { delayMs: 700, fields: SELL }),
    );
    await ask();
    endpoint.idleTimeoutMs = 300;

    expect(await ask()).toEqual(SELL);
  });
});

describe('a cancelled run', () => {
  it('sends nothing', async () => {
    const { ask, requests, controller } = await startModelClient();
    controller.abort('stopping');

    await expect(ask()).rejects.toBe('stopping');
    expect(requests).toEqual([]);
  });

  it('hangs up mid-reply with its own reason, and the call is still counted', async () => {
    const text = JSON.stringify(SELL).padEnd(1000);
    const client = await startModelClient(() => ({ text, interrupt: 'stall' }));
    const reason = new Error('Cancelled.');

    const outcome = client.ask().catch((error: unknown) => error);
    await expect.poll(() => client.deltas.join('')).toContain(SELL.risks);
    client.controller.abort(reason);

    expect(await outcome).toBe(reason);
    expect(client.calls).toMatchObject([{ inputTokens: null, outputTokens: null }]);
    await expect.poll(() => client.requests[0]?.signal.aborted).toBe(true);
  });
});
