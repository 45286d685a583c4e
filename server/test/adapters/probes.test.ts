import { readFileSync } from 'node:fs';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { createProbes } from '../../src/adapters/probes/probes.ts';
import { nearbyAddresses } from '../../src/domain/checks/near-misses.ts';
import type { EndpointLimiter } from '../../src/ports/endpoint-limiter.ts';
import type { ModelEndpoint } from '../../src/ports/language-model.ts';
import { startAlpacaServer } from '../support/alpaca-server.ts';
import { writeFolder } from '../support/market-folder.ts';
import { startEmbeddingServer, startMem0Server } from '../support/memory-services.ts';
import { startModelServer, type ModelReply } from '../support/model-server.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

const KEY = 'sk-live-0123456789abcdef';
const PATIENT_MS = 60_000;
const settingNames = { baseUrl: 'SOME_BASE_URL', apiKey: 'SOME_API_KEY' };
const places = { taken: 0, released: 0 };
const limiter: EndpointLimiter = {
  async admit() {
    places.taken += 1;
    return {
      verdict: 'go',
      release: () => void (places.released += 1),
      refused: () => ({ taught: false }),
    };
  },
};
const probes = createProbes(limiter);
const server = await startModelServer();
const { origin, host } = new URL(server.baseUrl);
const probe = (changes: Partial<ModelEndpoint> = {}, timeoutMs = PATIENT_MS) =>
  probes.model(server.endpoint({ apiKey: KEY, ...changes }), timeoutMs);

afterAll(() => server.close());
beforeEach(() => {
  Object.assign(server, { respond: undefined, listedFor: [], models: ['test-model'] });
  Object.assign(places, { taken: 0, released: 0 });
  server.requests.length = 0;
});

const gemini = (code: number, error: object): ModelReply => ({
  status: code,
  body: JSON.stringify([{ error: { code, ...error } }]),
});

test.each<[string, ModelReply, string]>([
  ['a 401', { status: 401, error: 'No.' }, 'BAD_KEY'],
  ["Gemini's 400 for a key", gemini(400, { message: 'API key not valid.' }), 'BAD_KEY'],
  ['a 402', { status: 402, error: 'Insufficient Balance' }, 'NO_CREDIT'],
  [
    "OpenAI's 429 for credit",
    { status: 429, error: { message: 'No.', code: 'insufficient_quota' } },
    'NO_CREDIT',
  ],
  [
    "Gemini's day",
    gemini(429, { message: 'No.', details: [{ quotaId: 'RequestsPerDay' }] }),
    'NO_CREDIT',
  ],
  ['a plain 429', { status: 429, error: 'Slow down.' }, 'RATE_LIMITED'],
  ['a 429 inside a 200', { error: { message: 'Slow down.', code: 429 } }, 'RATE_LIMITED'],
  ['a web page', { body: '<html>Sign in</html>' }, 'NOT_THE_API'],
  ['other JSON', { body: '{"hello":1}' }, 'NOT_THE_API'],
  ['a redirect', { status: 308, headers: { location: '/elsewhere' }, body: 'Moved' }, 'WRONG_PATH'],
  ['a 503', { status: 503, error: 'Loading.' }, 'FAILING'],
  ['a cut connection', { interrupt: 'reset' }, 'UNREACHABLE'],
  ['chatter', { text: 'Sure, I am ready!' }, 'UNUSABLE_REPLY'],
  ["DeepSeek's unknown model", { status: 400, error: 'Model Not Exist' }, 'UNKNOWN_MODEL'],
  ["OpenRouter's", { status: 400, error: 'x is not a valid model ID' }, 'UNKNOWN_MODEL'],
  ['a good reply', {}, 'OK'],
])('%s is told apart, in one request', async (_name, reply, outcome) => {
  server.respond = () => reply;
  expect(await probe()).toMatchObject({ outcome });
  expect([server.requests.length, places]).toEqual([1, { taken: 1, released: 1 }]);
});

test('a refused parameter is given up, as in a run', async () => {
  server.respond = ({ body }) =>
    body.response_format?.type === 'json_schema'
      ? { status: 400, error: 'This response_format type is unavailable now' }
      : {};
  expect(await probe()).toMatchObject({ outcome: 'OK' });
  expect(places).toEqual({ taken: 2, released: 2 });
});

test('a silent model times out', async () => {
  server.respond = () => ({ interrupt: 'stall' });
  expect(await probe({}, 200)).toMatchObject({
    outcome: 'TIMEOUT',
    message: `${host} gave no answer in 0.2 s.`,
  });
});

test('a stopped server, and https to a plain one, are named', async () => {
  const stopped = await startModelServer();
  await stopped.close();
  expect(await probe({ baseUrl: stopped.baseUrl })).toMatchObject({
    outcome: 'UNREACHABLE',
    message: expect.stringContaining('Nothing is listening'),
    setting: 'LLM_BASE_URL',
  });
  const secure = await probe({ baseUrl: server.baseUrl.replace('http', 'https') });
  expect(secure.message).toContain('usually takes http://');
});

test.each(['', '/v1/chat/completions', '/api'])(
  'the address ending in "%s" is corrected, and the guess gets no key',
  async (path) => {
    const endpoint = server.endpoint({ baseUrl: origin + path, apiKey: KEY });
    const expected = { outcome: 'WRONG_PATH', suggestions: [server.baseUrl] };
    expect(await probes.model(endpoint, PATIENT_MS)).toMatchObject(expected);
    expect((await probes.modelList(endpoint, PATIENT_MS)).finding).toMatchObject(expected);
    expect(server.listedFor).toEqual([null, null]);
  },
);

test("a known provider's own path is the first guess", () => {
  expect(nearbyAddresses('https://openrouter.ai/')[0]).toBe('https://openrouter.ai/api/v1');
});

test('an unknown model comes with the nearest names', async () => {
  server.models = ['llama3:70b', 'mistral', 'qwen2:7b', 'qwen3:8b', 'nomic-embed-text'];
  server.respond = () => ({ status: 404, error: 'model "qwen3" not found, try pulling it first' });
  const { outcome, setting, suggestions } = await probe({ model: 'qwen3' });
  expect([outcome, setting, suggestions.slice(0, 2)]).toEqual([
    'UNKNOWN_MODEL',
    'LLM_MODEL',
    ['qwen3:8b', 'qwen2:7b'],
  ]);
});

test.skipIf(lacksSharedData('a recorded refusal'))(
  "OpenAI's recorded refusal is an unknown model",
  async () => {
    const body = readFileSync(
      sharedPath('providers/samples/llm/openai-unknown-model.json'),
      'utf8',
    );
    server.respond = () => ({ status: 404, body });
    expect(await probe({ model: 'nonexistent' })).toMatchObject({ outcome: 'UNKNOWN_MODEL' });
  },
);

test.each<ModelReply>([
  { status: 401, error: `Incorrect API key provided: ${KEY}` },
  { status: 500, body: `key=${KEY.slice(0, 12)}…` },
  { status: 404, error: `model not found for ${KEY}` },
  { text: `Your key is ${KEY}` },
])('an echoed key is in no finding or list: %#', async (reply) => {
  server.respond = () => reply;
  server.models = ['good', `echo-${KEY}`];
  const list = await probes.modelList(server.endpoint({ apiKey: KEY }), PATIENT_MS);
  expect(list.models).toEqual(['good']);
  expect(JSON.stringify(await probe())).not.toContain(KEY.slice(0, 10));
});

test('embeddings and Mem0', async () => {
  const [embedder, mem0] = [await startEmbeddingServer(), await startMem0Server(KEY)];
  onTestFinished(() => [embedder, mem0].forEach((one) => one.close()));
  const embed = (baseUrl: string) =>
    probes.embeddings(
      { baseUrl, apiKey: null, model: 'm', settingNames },
      'SOME_MODEL',
      PATIENT_MS,
    );
  expect((await embed(`${embedder.url}/v1`)).message).toContain('a vector of 3 numbers');
  expect(await embed(embedder.url)).toMatchObject({ outcome: 'WRONG_PATH' });

  const ask = (apiKey: string) =>
    probes.mem0({ baseUrl: mem0.url, apiKey, settingNames }, PATIENT_MS);
  expect(await ask(KEY)).toMatchObject({ outcome: 'OK' });
  const refused = await ask('m0-the-wrong-key');
  expect(refused).toMatchObject({ outcome: 'BAD_KEY', setting: 'SOME_API_KEY' });
  expect(refused.message).not.toContain('the-wrong');
});

test("Alpaca's keys", async () => {
  const alpaca = await startAlpacaServer({});
  onTestFinished(() => alpaca.close());
  const { ALPACA_API_KEY: keyId = '', ALPACA_SECRET_KEY: secret = '' } = alpaca.environment;
  const ask = (secretKey: string) =>
    probes.alpaca({ baseUrl: alpaca.url, keyId, secretKey, loopback: true }, PATIENT_MS);
  expect(await ask(secret)).toMatchObject({ outcome: 'OK' });
  expect(await ask('another-secret')).toMatchObject({ outcome: 'BAD_KEY' });
});

test.each([
  ['Date,Open,High,Low,Close,Volume\n2024-01-02,1,2,1,2,100\n', 'OK', '1 symbol.'],
  ['just,some\nother,table\n', 'BAD_SETTING', 'prices/ZETA.csv'],
])('a market folder is read: %#', async (content, outcome, words) => {
  const folder = await writeFolder({ 'prices/ZETA.csv': content });
  onTestFinished(() => folder.remove());
  expect(await probes.marketFolder(folder.directory)).toMatchObject({
    outcome,
    message: expect.stringContaining(words),
  });
});
