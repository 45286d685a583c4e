import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { coachOf } from '../support/coach-chat.ts';
import { startEmbeddingServer, startMem0Server } from '../support/memory-services.ts';
import { startTestServer } from '../support/test-server.ts';

const KEY = 'm0-key-of-the-test';
const DOG = 'My terrier is called Rex.';
const HOME = 'I am saving for a mortgage.';

const [embeddings, mem0] = [await startEmbeddingServer(), await startMem0Server(KEY)];
const server = await startTestServer({ MEM0_API_KEY: KEY });
const [coach, demoCoach] = [coachOf(apiOf(server)), coachOf(apiOf(server, 'demo'))];
const available = await server.desk.prisma.$queryRaw<unknown[]>`
  SELECT 1 FROM pg_available_extensions WHERE name = 'vector'`;
const hasPgvector = available.length > 0;

beforeEach(async () => {
  [embeddings.fault, mem0.fault] = [null, null];
  await coach.forgetAll();
});
afterAll(async () => {
  await server.stop();
  embeddings.close();
  mem0.close();
});

/** The trader's own words in each memory that is found. */
const found = async (query: string) =>
  (await coach.search(query)).map(({ text }) => text.split('\n')[0]);
const settled = () => expect.poll(coach.status).toMatchObject({ problem: null, waitingCount: 0 });

describe('by words', () => {
  test('OFFLINE keeps Mem0 out of use, and says so', async () => {
    expect(await coach.status()).toMatchObject({
      store: 'FULL_TEXT',
      sentTo: null,
      problem: expect.stringContaining('OFFLINE'),
    });
  });

  test('a question finds a memory that shares some words, and any text is text', async () => {
    const told = [
      DOG,
      HOME,
      'My rule: <never> buy/sell at the café.',
      'My 利润率正在下降',
      'I am 🙂',
    ];
    for (const text of told) await coach.ask(text);
    expect(await found('What was it that my savings are meant to pay for?')).toEqual([HOME]);
    expect(await found("Who's Rex's owner?")).toEqual([DOG]);
    for (const query of ['never', 'sell', 'CAFE']) expect(await found(query)).toEqual([told[2]]);
    expect(await found('利润怎么样')).toEqual([told[3]]);
    expect(await found('🙂')).toEqual([told[4]]);
    for (const query of ['', ' ', '%', '_', "'); --", 'x & | ! (:*', '\0\\', 'z'.repeat(50_000)])
      expect(await found(query)).toEqual([]);
  });
});

describe('with an embedding model', () => {
  const embedWith = (model: string) =>
    server.restart({
      environment: {
        MEM0_API_KEY: '',
        LLM_EMBEDDING_MODEL: model,
        LLM_EMBEDDING_BASE_URL: `${embeddings.url}/v1`,
        LLM_EMBEDDING_API_KEY: KEY,
      },
    });

  test.skipIf(hasPgvector)('a database without pgvector goes by words, and says why', async () => {
    await embedWith('small');
    await coach.ask(DOG);
    expect(await found('Rex')).toEqual([DOG]);
    expect((await coach.status()).problem).toContain('CREATE EXTENSION vector');
    expect(embeddings.requests).toEqual([]);
  });

  test.runIf(hasPgvector)('a change of model or of dimensions loses nothing', async () => {
    for (const text of [DOG, HOME]) await coach.ask(text);
    expect(await found('puppy')).toEqual([]);
    for (const model of ['small', 'large']) {
      embeddings.shape.padding += 1;
      await embedWith(model);
      await settled();
      expect(await found('puppy')).toEqual([DOG]);
    }
    expect(embeddings.requests.at(-1)?.authorization).toBe(`Bearer ${KEY}`);
    embeddings.shape.padding += 1;
    expect(await found('Rex')).toEqual([DOG]);
    await expect.poll(() => found('apartment')).toEqual([HOME]);
    expect(await demoCoach.search('apartment')).toEqual([]);
  });

  test.runIf(hasPgvector)('nor does an outage, or a text that the model refuses', async () => {
    embeddings.fault = () => [401, { error: { message: `Wrong key ${KEY}` } }];
    const { memoryProblem } = await coach.ask(DOG);
    expect(memoryProblem).toContain('LLM_EMBEDDING_API_KEY');
    expect(memoryProblem).not.toContain(KEY);
    await coach.ask(HOME);
    expect(await found('Rex')).toEqual([DOG]);
    expect(await coach.status()).toMatchObject({ problem: memoryProblem, waitingCount: 2 });

    embeddings.fault = ({ body }, handle) =>
      JSON.stringify(body).includes('mortgage') ? [400, {}] : handle();
    await expect.poll(() => found('puppy')).toEqual([DOG]);
    expect(await found('saving')).toEqual([HOME]);
  });
});

describe('with Mem0', () => {
  const heldTexts = () => [...mem0.held.values()].map(({ memory }) => memory.split('\n')[0]);

  test('memories are copied, found and deleted there, for their owner alone', async () => {
    await coach.ask(DOG);
    await server.restart({ environment: { MEM0_BASE_URL: mem0.url } });
    await coach.ask(HOME);
    await demoCoach.ask('I walk my dog.');
    await expect.poll(() => mem0.held.size).toBe(3);
    await settled();
    expect(await coach.status()).toMatchObject({ store: 'MEM0', sentTo: 'Mem0' });
    expect(await found('puppy')).toEqual([DOG]);

    mem0.fault = () => [200, { results: [...mem0.held.values()] }];
    expect(new Set(await found('everything'))).toEqual(new Set([HOME, DOG]));
    mem0.fault = null;
    await coach.forgetAll();
    await expect.poll(heldTexts).toEqual(['I walk my dog.']);
    await demoCoach.forgetAll();
    await expect.poll(heldTexts).toEqual([]);
  });

  test('in an outage the chat goes on, and a deletion holds at once and is carried out later', async () => {
    await coach.ask(DOG);
    await settled();
    const [memory] = await coach.memories();
    mem0.fault = ({ method }, handle) => (method === 'DELETE' ? [503, {}] : handle());
    expect(await coach.forget(memory?.id)).toMatchObject({ count: 1 });
    expect(await found('puppy')).toEqual([]);
    expect(heldTexts()).toEqual([DOG]);

    mem0.fault = () => [500, { error: KEY }];
    expect((await coach.ask(HOME)).memoryProblem).toBe('Mem0 answered with an error (500).');
    expect(await found('saving')).toEqual([HOME]);
    expect(await coach.status()).toMatchObject({ waitingCount: 1, pendingDeletionCount: 1 });
    await server.restart({
      environment: { MEM0_BASE_URL: mem0.url },
      whileDown: async () => void (mem0.fault = null),
    });
    await expect.poll(heldTexts).toEqual([HOME]);
  });

  test('a copy whose reply was lost is not made twice, and can be deleted', async () => {
    mem0.fault = ({ url }, handle) => {
      const reply = handle();
      return url.pathname.endsWith('/add/') ? [504, {}] : reply;
    };
    const told = [HOME, 'I slept badly.', DOG];
    for (const text of told) await coach.ask(text);
    await expect.poll(() => found('puppy')).toEqual([DOG]);
    await settled();
    expect(heldTexts()).toHaveLength(told.length);
    await coach.forgetAll();
    await expect.poll(heldTexts).toEqual([]);
  });

  test('a memory that is deleted while its copy is on the way leaves none', async () => {
    let deleted = false;
    mem0.fault = async ({ url }, handle) => {
      if (!url.pathname.endsWith('/add/')) return handle();
      await coach.forgetAll();
      deleted = true;
      return handle();
    };
    await coach.ask(DOG);
    await expect.poll(() => deleted).toBe(true);
    await expect.poll(coach.status).toMatchObject({ pendingDeletionCount: 0 });
    expect(heldTexts()).toEqual([]);
  });
});
