import { beforeEach, expect, test } from 'vitest';
import { HOUR_MS } from '../../src/domain/time/instant.ts';
import { coachOf } from '../support/coach-chat.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { advanceClock, marketNow } from '../support/practice.ts';
import { importerOf, manyTrades } from '../support/trade-files.ts';

const { server, model, api } = await startDesk('MODEL', { CANDOR_NOW: '2024-04-08T21:30:00Z' });
const coach = coachOf(api);
beforeEach(() => coach.forgetAll());

const promptOf = (name: string) => model.requests.findLast(({ agent }) => agent === name)?.prompt;
const say = (words: string) => {
  model.respond = ({ agent }) =>
    agent === 'coach'
      ? { fields: { advice: words } }
      : agent === 'coach_chat'
        ? { fields: { reply: words } }
        : undefined;
};
const importTrades = async () => (await importerOf(server).add(manyTrades(8))).id;
const undo = (id: string | undefined) =>
  api.query(`mutation { tradesImportUndo(input: { id: "${id}" }) { __typename } }`);
const explain = (date: string) => api.finish('explain', { symbol: 'ZETA', date, personas: [] });
const texts = async () => (await coach.memories()).map(({ text }) => text);

test("an undone import takes the coach's words about it, and none of the trader's", async () => {
  say('Start with a plan.');
  await coach.ask('I am new to this.');
  const id = await importTrades();
  say('Your ZETA trades lost 4,321 USD.');
  await explain(FOLDER_STORY.earningsDay);
  await coach.ask('My ZETA trades pay for my boat.');
  await coach.ask('What of ZETA?');
  expect(promptOf('coach_chat')?.match(/4,321/g)).toHaveLength(2);

  await undo(id);
  say('Think.');
  await coach.ask('What of ZETA and my boat?');
  expect(promptOf('coach_chat')).toMatch(/Start with a plan.*pay for my boat/s);
  await explain(FOLDER_STORY.unexplainedDay);
  for (const agent of ['coach', 'coach_chat']) expect(promptOf(agent)).not.toContain('4,321');
  expect((await texts()).slice(1)).toEqual([
    'What of ZETA and my boat?\n\nCoach: Think.',
    'What of ZETA?',
    'My ZETA trades pay for my boat.',
    'I am new to this.\n\nCoach: Start with a plan.',
  ]);
});

test('a memory that is asked for by its id is taken back too', async () => {
  const id = await importTrades();
  say('You lost 4,321 USD.');
  await explain(FOLDER_STORY.earningsDay);
  const [memory] = await coach.memories();
  const read = () => api.query(`{ node(id: "${memory?.id}") { ... on Memory { advice } } }`);
  expect(await read()).toEqual({ advice: expect.stringContaining('4,321') });
  await undo(id);
  expect(await read()).toBeNull();
});

test('so it does from a reply that was being written', async () => {
  const id = await importTrades();
  model.respond = async () => {
    await undo(id);
    return { fields: { reply: 'You lost 4,321 USD.' } };
  };
  await coach.ask('How am I doing?');
  expect(await texts()).toEqual(['How am I doing?']);
});

test('and from a memory that was stored without its imports', async () => {
  const id = await importTrades();
  say('You lost 4,321 USD.');
  await coach.ask('How am I doing?');
  await server.desk.prisma.memory.updateMany({ data: { drewOn: [] } });
  await server.restart();
  expect(await texts()).toEqual([expect.stringContaining('4,321')]);
  await undo(id);
  expect(await texts()).toEqual(['How am I doing?']);
});

test('in a practice, the chat recalls nothing from after market time', async () => {
  await coach.ask('My boat is called Petrel.');
  await server.desk.prisma.memory.updateMany({
    data: { at: new Date((await marketNow(api)) + HOUR_MS) },
  });
  for (const question of ['What is my boat called?', 'What do you remember?']) {
    await coach.ask(question);
    expect(promptOf('coach_chat')).not.toContain('Petrel');
  }
  await advanceClock(api, 'DAY');
  await coach.ask('What is my boat called?');
  expect(promptOf('coach_chat')).toContain('Petrel');
});
