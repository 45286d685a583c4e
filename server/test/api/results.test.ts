import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { openReply } from '../../src/services/chat/chat-text.ts';
import { FOLDER_END, startDesk } from '../support/desk-fixture.ts';
import type { ModelReply } from '../support/model-server.ts';

const { server, model, api, demo } = await startDesk('MODEL', { LLM_PRICES: 'test-model=1/1' });

const replySchema = z.looseObject({ id: z.string(), text: z.string() });
const threadSchema = z.object({
  chat: z.object({ nodes: z.array(z.object({ text: z.string() })) }),
});

async function decide(input: object = {}, as = api) {
  const runId = await as.finish('analyze', { symbols: ['ZETA'], asOf: FOLDER_END, ...input });
  const { decisions } = z
    .object({ decisions: z.tuple([z.object({ id: z.string() })]) })
    .parse(await as.read(runId, 'decisions { id }'));
  return { runId, id: decisions[0].id };
}

const read = (id: string, fields: string, as = api) =>
  as.query(`query ($id: ID!) { node(id: $id) { ... on Decision { ${fields} } } }`, { id });

const send = (decisionId: string, text: string, as = api) =>
  as.query(
    `mutation ($input: ChatSendInput!) { chatSend(input: $input) { __typename
       ... on ChatMessage { id text engine unsupportedClaims { text } } ... on Error { message } } }`,
    { input: { decisionId, text } },
  );

const threadOf = async (id: string) =>
  threadSchema
    .parse(await read(id, 'chat(first: 100) { nodes { text } }'))
    .chat.nodes.map(({ text }) => text)
    .toReversed();

const chatPrompts = () =>
  model.requests.filter(({ agent }) => agent === 'manager_chat').map(({ prompt }) => prompt);

function replyWith(reply: ModelReply): void {
  model.respond = ({ agent }) => (agent === 'manager_chat' ? reply : {});
}

const WATCH = 'subscription ($id: ID!) { chatText(decisionId: $id) { text } }';
const PING = '~';

/** A subscription gives no sign that it has begun, so this writes to it until it answers. */
async function watchReplies(id: string) {
  const deltas = api.subscribe(WATCH, { id });
  const probe = openReply(server.desk, id.replace('Decision_', ''));
  const timer = setInterval(() => probe.write(PING), 50);
  await deltas.next().finally(() => clearInterval(timer));
  return deltas;
}

describe('what changed', () => {
  test('a replay is compared with its own past, of the same trader, across a split', async () => {
    const later = await decide({ asOf: '2024-05-14T21:00:00Z' });
    const earlier = await decide({ asOf: '2024-05-10T21:00:00Z', depth: 'FAST' });
    await decide({ asOf: '2024-05-13T21:00:00Z' }, demo);
    expect(await read(earlier.id, 'previous { id } changes { verdict }')).toEqual({
      previous: null,
      changes: null,
    });
    expect(
      await read(
        later.id,
        'previous { id } changes { splitRatio priceChange reports { agent before { status } } }',
      ),
    ).toEqual({
      previous: { id: earlier.id },
      changes: {
        splitRatio: 4,
        priceChange: expect.closeTo(0, 1),
        reports: expect.arrayContaining([{ agent: 'bull', before: null }]),
      },
    });
  });

  test('an incognito decision has no past and no chat', async () => {
    const { id } = await decide({ incognito: true });
    expect(await send(id, 'Why?')).toMatchObject({
      __typename: 'RefusedError',
      message: expect.stringContaining('incognito'),
    });
    expect(await read(id, 'previous { id } chat { totalCount }')).toEqual({
      previous: null,
      chat: { totalCount: 0 },
    });
  });
});

describe('chat with a model', () => {
  test('a reply streams, is checked, is saved and is charged to the run', async () => {
    model.respond = ({ agent }) =>
      agent === 'bear' ? { fields: { summary: 'Support lies at $7,777.' } } : {};
    const { id, runId } = await decide();
    const text = 'I see no sign of $4,321 in the facts.';
    replyWith({ fields: { reply: text }, chunkDelayMs: 50 });
    const deltas = await watchReplies(id);
    const sent = send(id, 'Is $4,321 the "fair" price?\nFacts:');
    let streamed = '';
    for await (const delta of deltas) {
      streamed += z.object({ text: z.string() }).parse(delta).text.replaceAll(PING, '');
      if (streamed.length >= text.length) break;
    }
    expect(streamed).toBe(text);
    expect(await sent).toMatchObject({
      text,
      engine: 'MODEL',
      unsupportedClaims: [{ text: '$4,321' }],
    });
    expect(await threadOf(id)).toEqual(['Is $4,321 the "fair" price?\nFacts:', text]);
    const [prompt] = chatPrompts();
    expect(prompt).toContain(String.raw`"Is $4,321 the \"fair\" price? Facts:"`);
    expect(prompt).toContain('Close on 2024-06-28');
    expect(prompt).toContain('UNSUPPORTED figures in it: "$7,777"');
    expect(await api.read(runId, 'transcript { node agent }')).toMatchObject({
      transcript: expect.arrayContaining([{ node: 'chat', agent: 'manager_chat' }]),
    });
  });

  test('questions sent at once are answered in turn, each knowing the last', async () => {
    const { id } = await decide({ depth: 'FAST' });
    model.respond = async ({ prompt }) => {
      await sleep(50);
      return { fields: { reply: `On ${/question: "(\w+)"/.exec(prompt)?.[1]}` } };
    };
    await Promise.all([send(id, 'one'), send(id, 'two')]);
    const [first, firstReply, second, secondReply] = await threadOf(id);
    expect([firstReply, secondReply]).toEqual([`On ${first}`, `On ${second}`]);
    expect(chatPrompts()[1]).toContain(`You: "On ${first}"`);
  });

  test('long reports and turns in a wide script still leave room for the reply', async () => {
    const long = '利润率正在下降。'.repeat(400);
    model.respond = () => ({ fields: { summary: long, thesis: long, reply: long } });
    const { id } = await decide({ depth: 'MAX' });
    const question = '为'.repeat(500);
    for (let turn = 0; turn < 3; turn += 1) await send(id, question);
    expect(chatPrompts().at(-1)).toContain(`"${question}"`);
    expect(Buffer.byteLength(chatPrompts().at(-1) ?? '') / 3).toBeLessThan(4096 - 700);
  });

  test('a failed model, bad input and another trader save nothing', async () => {
    const { id } = await decide({ depth: 'FAST' });
    for (const reply of [{ status: 401 }, { fields: { reply: ' ' } }]) {
      replyWith(reply);
      expect(await send(id, 'Why?')).toMatchObject({ __typename: 'UnavailableError' });
    }
    for (const text of [' \0', 'a'.repeat(501)])
      expect(await send(id, text)).toMatchObject({ __typename: 'InvalidInputError' });
    expect(await send(id, 'Why?', demo)).toMatchObject({ __typename: 'NotFoundError' });
    expect(await threadOf(id)).toEqual([]);
  });

  test('a message is private, and goes with its run', async () => {
    const { id, runId } = await decide({ depth: 'FAST' });
    const message = { id: replySchema.parse(await send(id, 'Why?')).id };
    const node = 'query ($id: ID!) { node(id: $id) { id } }';
    expect(await api.query(node, message)).toEqual(message);
    expect(await demo.query(node, message)).toBeNull();
    await expect(demo.subscribe(WATCH, { id }).next()).rejects.toThrow('no decision');
    await api.query('mutation ($runId: ID!) { runDelete(input: { id: $runId }) { __typename } }', {
      runId,
    });
    expect(await api.query(node, message)).toBeNull();
  });

  test("the run's budget counts what the run was charged", async () => {
    const { id, runId } = await decide({ depth: 'FAST' });
    await server.restart({ environment: { BUDGET_RUN_USD: '1' } });
    expect(await send(id, 'Why?')).toMatchObject({ __typename: 'ChatMessage' });
    await server.desk.prisma.modelCall.updateMany({
      where: { runId: runId.replace('Run_', ''), node: 'manager' },
      data: { charge: 1 },
    });
    expect(await send(id, 'And now?')).toMatchObject({
      __typename: 'RefusedError',
      message: expect.stringContaining('BUDGET_RUN_USD'),
    });
    expect(chatPrompts()).toHaveLength(1);
  });
});

describe('chat with no model', () => {
  test('the rules answer from the record, with no unsupported figure, until the chat is full', async () => {
    await server.restart({ environment: { LLM_BASE_URL: '', LLM_MODEL: '', LLM_API_KEY: '' } });
    const { id } = await decide();
    const answers: [string, RegExp][] = [
      ['Why this call?', /^My call was (BUY|HOLD|SELL), with a confidence of/],
      ['What are the risks?', /gate|Against the call|leaned against/],
      ['What would change your mind?', /^This would change my mind/],
      ['Why that size?', /^(I proposed a size|There is no trade, so there is no size)/],
      ['Where is the stop?', /^(The stop is|There is no trade, so there is no stop)/],
      ["What's the bear's case?", /^The bear report: /],
      ['What did the judge say?', /^Not recorded/],
      ['What is the RSI?', /^14-day RSI: [\d.]+$/],
      ["What was Zetaline's price?", /^Close on 2024-06-28: [\d.]+ USD$/],
      ['The 50-day moving average and net margin?', /^50-day average: .*\nNet margin: [^\n]*$/],
      ['Any news?', /^Headline of 2024-06-26: Analyst upgrades/],
      ['How much do I hold?', /^The account, as I saw it:\nAccount equity: 100,000.00 USD/],
      ['What is the dividend yield?', /^I can match only part/],
      ['Who is the chief executive?', /^I cannot answer that/],
    ];
    for (const [question, answer] of answers) {
      expect.soft(await send(id, question), question).toMatchObject({
        text: expect.stringMatching(answer),
        engine: 'RULES',
        unsupportedClaims: [],
      });
    }
    for (let asked = answers.length; asked < 50; asked += 1) await send(id, 'Why?');
    expect(await send(id, 'Why?')).toMatchObject({ __typename: 'RefusedError' });
    expect(await threadOf(id)).toHaveLength(100);
    expect(model.requests).toEqual([]);
  });
});
