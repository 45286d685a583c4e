import { Client } from 'pg';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { readStoredMove } from '../../src/db/moves/move-rows.ts';
import type { MoveStatistics } from '../../src/domain/moves/move.ts';
import { saveDrafts } from '../../src/services/drafts/save-drafts.ts';
import { saveAttribution, saveMove } from '../../src/services/moves/save-move.ts';
import { collect, type Api } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { explainedMove } from '../support/explained-move.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { createGate } from '../support/gate.ts';
import { listing } from '../support/made-up-market.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';

const { api, demo, model, server } = await startDesk('MODEL', { LLM_PRICES: 'test-model=2/10' });

const LABEL = '[Parody, not Warren Buffett.]';
const SOUND = 'Zorvex fell 5.04% to $3,300.';
const labelled = (text: string) => `${text}\n\n${LABEL}`;
const FALL = { change: -0.0504, abnormalReturn: -0.055, close: 3300 };
const RUN = { id: '', engine: 'RULES' } as const;

/** A fall of 5.04 % to 3,300 USD on company news, with three drafts. */
async function seed(symbol: string, statistics: Partial<MoveStatistics> = {}) {
  const instrument = listing(symbol, 'Zorvex Industries, Inc.');
  const article = { title: '<script>alert(1)</script> Zorvex cuts its outlook' };
  const { move, attribution } = explainedMove({
    instrument,
    article,
    statistics: { ...FALL, ...statistics },
  });
  return server.desk.prisma.$transaction(async (transaction) => {
    const saved = { id: await saveMove(transaction, move), symbol };
    await saveAttribution(transaction, saved, attribution, RUN);
    const texts = [
      { personaKey: 'buffett', platform: 'X', content: labelled(SOUND) },
      { personaKey: 'buffett', platform: 'LINKEDIN', content: `${LABEL}\n${SOUND}` },
      { personaKey: 'house', platform: 'X', content: 'A hard day for Zorvex.' },
    ] as const;
    const keys = await saveDrafts(transaction, saved, texts, 'RULES');
    const [id = '', linkedIn = '', house = ''] = keys.map((key) => `Draft_${key}`);
    return { saved, moveId: `Move_${saved.id}`, id, linkedIn, house };
  });
}

let story: Awaited<ReturnType<typeof seed>>;
let stories = 0;
beforeEach(async () => {
  stories += 1;
  story = await seed(`ZV${stories}`);
});

/** Stores other prices for the story's day, as a later measurement would. */
const remeasure = (statistics: Partial<MoveStatistics>) =>
  server.desk.prisma.$transaction(async (transaction) => {
    const { move } = (await readStoredMove(transaction, story.saved.id)) ?? expect.unreachable();
    const { instrument } = move;
    await saveMove(
      transaction,
      explainedMove({ instrument, statistics: { ...FALL, ...statistics } }).move,
    );
  });

const STATE = 'status revision content staleReason';
const HISTORY = 'revisions { revision content } actions { kind revision actor { name } note }';

function mutate(name: string, input: object, selection: string, user: Api = api) {
  const type = name.startsWith('drafts')
    ? 'DraftBatch'
    : name.charAt(0).toUpperCase() + name.slice(1);
  const result = `{ __typename ... on Error { message } ${selection} }`;
  return user.query(`mutation ($input: ${type}Input!) { ${name}(input: $input) ${result} }`, {
    input,
  });
}
const act = (name: string, input: object = {}, user?: Api) =>
  mutate(name, { id: story.id, ...input }, `... on Draft { ${STATE} }`, user);
const edit = (content: string, input: object = {}) => act('draftEdit', { content, ...input });
const approve = (revision: number, id = story.id) => act('draftApprove', { id, revision });
const read = (fields: string, id = story.id) =>
  api.query(`query ($id: ID!) { node(id: $id) { ... on Draft { ${fields} } } }`, { id });
const check = (content: string, fields: string, id = story.id) =>
  api.query(
    `query ($id: ID!, $content: String!) { draftCheck(id: $id, content: $content) { ${fields} } }`,
    { id, content },
  );
const error = (__typename: string, words: RegExp) => ({
  __typename,
  message: expect.stringMatching(words),
});
const refused = (words: RegExp) => error('RefusedError', words);
const invalid = (words: RegExp) => error('InvalidInputError', words);
const idOf = (result: unknown) => z.object({ id: z.string() }).parse(result).id;

describe('approval', () => {
  test('clears a sound revision once, and only then gives the composer', async () => {
    expect(await read('composerUrl approvedAt')).toEqual({ composerUrl: null, approvedAt: null });
    await Promise.all([approve(1), approve(1), approve(1, story.linkedIn)]);
    expect(await read('status approvedAt composerUrl actions { kind }')).toEqual({
      status: 'APPROVED',
      approvedAt: expect.any(String),
      composerUrl: `https://x.com/intent/tweet?text=${encodeURIComponent(labelled(SOUND))}`,
      actions: [{ kind: 'APPROVED' }, { kind: 'WRITTEN' }],
    });
    expect(await read('composerUrl', story.linkedIn)).toEqual({
      composerUrl: expect.stringMatching(
        /^https:\/\/www\.linkedin\.com\/feed\/\?shareActive=true&text=%5BParody/,
      ),
    });
  });

  test.each([
    ['Zorvex closed at $33K.', 'UNSUPPORTED_FIGURE', '$33K', 'close', '$3,300.00'],
    ['📉 Zorvex is up 5 % today.', 'WRONG_DIRECTION', 'up 5 %', 'change', 'down 5.04%'],
  ])(
    'is refused for “%s”, until the offer is taken',
    async (content, kind, text, key, replacement) => {
      await edit(content);
      expect(await approve(2)).toEqual(refused(/cannot be approved.*(?:\$33K|up 5 %)/));
      const start = content.indexOf(text);
      expect(
        await read(
          'status score unsupportedClaims { field } obstacles { kind start end text nearestFact { key } replacement }',
        ),
      ).toEqual({
        status: 'PENDING',
        score: 0,
        unsupportedClaims: [{ field: 'content' }],
        obstacles: [
          { kind, start, end: start + text.length, text, nearestFact: { key }, replacement },
        ],
      });
      await edit(content.replace(text, () => replacement));
      expect(await approve(3)).toMatchObject({ status: 'APPROVED' });
    },
  );

  test('counts length as X does, with the label', async () => {
    const id = story.house;
    await edit('字'.repeat(141), { id });
    expect(await approve(2, id)).toEqual(refused(/too long for X.* 282,/));
    const fits = `${'a'.repeat(256)} https://example.com/${'long/'.repeat(30)}`;
    await edit(fits, { id });
    expect(await approve(3, id)).toMatchObject({ status: 'APPROVED' });
    expect(await check(fits, 'length lengthLimit obstacles { kind }')).toEqual({
      length: 282 + LABEL.length,
      lengthLimit: 280,
      obstacles: [{ kind: 'TOO_LONG' }, { kind: 'MISSING_LABEL' }],
    });
  });

  test('is refused for a post that speaks as the real person', async () => {
    await edit(`I am Warren Buffett. ${SOUND}`);
    expect(await approve(2)).toEqual(refused(/“I am Warren Buffett” presents/));
  });

  test('is taken back by an edit, and a stale one is refused', async () => {
    await approve(1);
    expect(await edit(SOUND)).toMatchObject({ status: 'APPROVED', revision: 1 });
    expect(await edit('Zorvex fell 5%.')).toMatchObject({
      status: 'PENDING',
      revision: 2,
      content: labelled('Zorvex fell 5%.'),
    });
    expect(await approve(1)).toEqual(refused(/latest revision is 2, not 1/));
    expect(await read('status approvedAt composerUrl')).toEqual({
      status: 'PENDING',
      approvedAt: null,
      composerUrl: null,
    });
  });

  test('of two editors at once, one wins and the other is told', async () => {
    const results = await Promise.all(
      ['One.', 'Two.', 'Three.'].map((text) => edit(text, { revision: 1 })),
    );
    expect(results.filter((result) => JSON.stringify(result).includes('has changed'))).toHaveLength(
      2,
    );
    expect(await read('revisions { revision }')).toEqual({
      revisions: [{ revision: 2 }, { revision: 1 }],
    });
  });

  test('never outlasts a false edit or a revision that it raced with', async () => {
    await Promise.all([approve(1), edit('Zorvex fell 50%.'), approve(1), approve(2)]);
    await Promise.all([
      approve(1, story.linkedIn),
      remeasure({ change: -0.09 }),
      approve(1, story.linkedIn),
    ]);
    for (const id of [story.id, story.linkedIn])
      expect(await read('status', id)).toEqual({ status: 'PENDING' });
  });

  test('in bulk gives each draft its own result', async () => {
    await edit('Zorvex soared.', { id: story.linkedIn });
    const drafts = [
      { id: story.linkedIn, revision: 2 },
      { id: story.id, revision: 1 },
      { id: story.house, revision: 7 },
      { id: 'nothing', revision: 1 },
    ];
    const outcomes = '... on DraftBatch { outcomes { id refusal draft { status } } }';
    expect(await mutate('draftsApprove', { drafts }, outcomes)).toMatchObject({
      outcomes: [
        {
          id: story.linkedIn,
          refusal: expect.stringMatching(/wrong direction/),
          draft: { status: 'PENDING' },
        },
        { id: story.id, refusal: null, draft: { status: 'APPROVED' } },
        {
          id: story.house,
          refusal: expect.stringMatching(/has changed/),
          draft: { status: 'PENDING' },
        },
        { id: 'nothing', refusal: 'There is no such draft.', draft: null },
      ],
    });
    expect(await mutate('draftsDecline', { drafts: drafts.slice(0, 3) }, outcomes)).toMatchObject({
      outcomes: ['DECLINED', 'DECLINED', 'PENDING'].map((status) => ({ draft: { status } })),
    });
    const tooMany = Array.from({ length: 101 }, () => drafts[1]);
    expect(await mutate('draftsApprove', { drafts: tooMany }, outcomes)).toEqual(
      invalid(/At most 100/),
    );
  });
});

test('every revision and action is kept, and each raises an event', async () => {
  const after = await cursorAfterAll(server);
  await edit('Zorvex fell 5%.');
  await act('draftDecline', { reason: 'Too bare' }, demo);
  await act('draftReopen');
  await act('draftRestore', { toRevision: 1 });
  expect(await act('draftMarkPosted', { revision: 3 })).toEqual(refused(/Only an approved/));
  await approve(3);
  await act('draftMarkPosted', { revision: 3, url: 'https://example.com/1' });
  await act('draftMarkPosted', { revision: 3 });
  const owner = { name: 'Owner' };
  expect(await read(`postedUrl postedRevision ${HISTORY}`)).toEqual({
    postedUrl: 'https://example.com/1',
    postedRevision: 3,
    revisions: [
      { revision: 3, content: labelled(SOUND) },
      { revision: 2, content: labelled('Zorvex fell 5%.') },
      { revision: 1, content: labelled(SOUND) },
    ],
    actions: [
      { kind: 'POSTED', revision: 3, actor: owner, note: 'https://example.com/1' },
      { kind: 'APPROVED', revision: 3, actor: owner, note: null },
      { kind: 'RESTORED', revision: 3, actor: owner, note: 'From revision 1' },
      { kind: 'REOPENED', revision: 2, actor: owner, note: null },
      { kind: 'DECLINED', revision: 2, actor: { name: 'Demo trader' }, note: 'Too bare' },
      { kind: 'EDITED', revision: 2, actor: owner, note: null },
      { kind: 'WRITTEN', revision: 1, actor: null, note: null },
    ],
  });
  await act('draftDecline', { id: story.house });
  const feed = demo.subscribe(
    'subscription ($after: String) { feed(after: $after, topics: [DRAFT]) { subject { id } } }',
    { after },
  );
  const events = await collect(feed, (event) => JSON.stringify(event).includes(story.house));
  expect(events.slice(0, -1)).toEqual(
    Array.from({ length: 6 }, () => ({ subject: { id: story.id } })),
  );
});

test('bad input is named, and changes nothing', async () => {
  await approve(1);
  const before = await read(`${STATE} postedAt ${HISTORY}`);
  expect(await edit(' \u200B\n')).toEqual(invalid(/cannot be blank/));
  expect(await edit('a'.repeat(6001))).toEqual(invalid(/at most 6,000/));
  expect(await edit('Fine.', { id: story.moveId })).toEqual(
    error('NotFoundError', /no such draft/),
  );
  expect(await act('draftRestore', { toRevision: 9 })).toEqual(
    error('NotFoundError', /no revision 9/),
  );
  expect(await act('draftReprompt', { instructions: '' })).toEqual(invalid(/cannot be blank/));
  expect(await act('draftMarkPosted', { revision: 1, url: 'javascript:alert(1)' })).toEqual(
    invalid(/https/),
  );
  expect(await check('Fine.', 'length', 'Draft_none')).toBeNull();
  await expect(check('a'.repeat(6001), 'length')).rejects.toThrow(/INVALID_INPUT/);
  expect(await read(`${STATE} postedAt ${HISTORY}`)).toEqual(before);
  expect(await edit('<script>\0\u202E=1+1\r\nok')).toMatchObject({
    content: labelled('<script>=1+1\nok'),
  });
});

test('the score rests on stating the move and on the evidence for its cause', async () => {
  expect(await read('score scoreReason')).toEqual({
    score: 1,
    scoreReason: 'It states the size of the move, and the cited article scores 1.',
  });
  expect(await read('score', story.house)).toEqual({ score: 0.5 });
  await server.desk.prisma.move.update({
    where: { id: story.saved.id },
    data: { cause: 'UNEXPLAINED' },
  });
  expect(await read('score scoreReason')).toEqual({
    score: 0.5,
    scoreReason: expect.stringMatching(/no cause/),
  });
});

describe('a revised move', () => {
  test('returns the drafts that it left behind to pending, and a posted one says so', async () => {
    await Promise.all([
      approve(1),
      approve(1, story.house),
      act('draftDecline', { id: story.linkedIn }),
    ]);
    await act('draftMarkPosted', { revision: 1 });
    await remeasure({ change: -0.07 });
    await remeasure({ change: -0.07 });
    expect(await read('status staleReason composerUrl postedRevision actions { kind }')).toEqual({
      status: 'PENDING',
      staleReason: expect.stringMatching(/do not support “5\.04%”\. It has been posted/),
      composerUrl: null,
      postedRevision: 1,
      actions: ['OUTDATED', 'POSTED', 'APPROVED', 'WRITTEN'].map((kind) => ({ kind })),
    });
    expect(await approve(1)).toEqual(refused(/-7\.00%/));
    expect(await read(STATE, story.house)).toMatchObject({ status: 'APPROVED', staleReason: null });
    expect(await read(STATE, story.linkedIn)).toMatchObject({
      status: 'DECLINED',
      staleReason: expect.any(String),
    });

    await remeasure({});
    expect(await read(STATE)).toMatchObject({ status: 'PENDING', staleReason: null });
    await remeasure({ isAnomaly: false });
    expect(await read(STATE, story.house)).toMatchObject({
      status: 'PENDING',
      staleReason: expect.stringMatching(/no longer an unusual/),
    });
  });

  test('is not blamed for a figure that was typed wrong', async () => {
    await edit('Zorvex fell 50%.');
    await remeasure({});
    expect(await read('staleReason')).toEqual({ staleReason: null });
  });
});

test('explaining a move again rewrites only what no person has touched, and never for the worse', async () => {
  const { symbol, earningsDay: date } = FOLDER_STORY;
  async function explain(words: string) {
    model.respond = () => ({
      fields: { xPost: words, linkedInPost: `${words}\n\nThat is all.`, post: words },
    });
    const id = await api.finish('explain', { symbol, date, personas: ['buffett', 'burry'] });
    const drafts = z.array(z.object({ id: z.string(), revision: z.number(), content: z.string() }));
    return z.object({ drafts }).parse(await api.read(id, 'drafts { id revision content }')).drafts;
  }
  const ids = (await explain('A first text.')).map(({ id }) => id);
  await edit('My own words.', { id: ids[0] });
  await approve(1, ids[1]);
  await act('draftDecline', { id: ids[2] });
  await explain('A second text.');
  await explain('A second text.');
  expect(await explain('It is up 66% today.')).toEqual([
    { id: ids[0], revision: 2, content: expect.stringContaining('My own words.') },
    { id: ids[1], revision: 1, content: expect.stringContaining('A first text.') },
    { id: ids[2], revision: 1, content: expect.stringContaining('A first text.') },
    { id: ids[3], revision: 2, content: expect.stringContaining('A second text.') },
  ]);
  expect(await read('revisions { revision } actions { kind }', ids[3])).toEqual({
    revisions: [{ revision: 2 }, { revision: 1 }],
    actions: [{ kind: 'WRITTEN' }, { kind: 'WRITTEN' }],
  });
});

describe('an added fact', () => {
  const BACKLOG = 'Backlog rose 37% to $910 million.';
  const FACT = '... on AddedFact { id text source url author { name } withdrawnAt }';
  const add = (text: string, input: object = {}) =>
    mutate('factAdd', { moveId: story.moveId, text, source: 'The 10-K', ...input }, FACT, demo);

  test('supports only its own move, until it is withdrawn', async () => {
    const other = await seed('OTHER');
    for (const id of [story.id, other.id]) await edit(`${SOUND} ${BACKLOG}`, { id });
    expect(await approve(2)).toEqual(refused(/37%/));
    const fact = await add(BACKLOG, { url: 'https://example.com/10-k' });
    expect(fact).toMatchObject({
      author: { name: 'Demo trader' },
      url: 'https://example.com/10-k',
    });
    expect(await add(BACKLOG, { url: 'https://example.com/10-k' })).toEqual(fact);
    expect(await approve(2)).toMatchObject({ status: 'APPROVED' });
    expect(await read('figures { fact { source } }')).toEqual({
      figures: ['Test', 'Test', 'The 10-K', 'The 10-K'].map((source) => ({ fact: { source } })),
    });
    expect(await approve(2, other.id)).toEqual(refused(/37%/));

    await approve(1, story.linkedIn);
    await mutate('factWithdraw', { id: idOf(fact) }, FACT);
    expect(
      await read(
        'status staleReason actions { actor { name } } move { addedFacts { text withdrawnAt } }',
      ),
    ).toMatchObject({
      status: 'PENDING',
      staleReason: expect.stringMatching(/withdrawn.*“37%” and “\$910 million”/),
      actions: [{ actor: { name: 'Owner' } }, {}, {}, {}],
      move: { addedFacts: [{ text: BACKLOG, withdrawnAt: expect.any(String) }] },
    });
    expect(await approve(2)).toEqual(refused(/37%/));
    expect(await read('status', story.linkedIn)).toEqual({ status: 'APPROVED' });
  });

  test('cannot contradict the move, nor lend it a figure', async () => {
    for (const text of ['Zorvex rose 5%.', 'The stock fell 50%.', 'Shares soared today.'])
      expect(await add(text)).toEqual(refused(/contradicts what was measured.*-5\.04%/));
    expect(await add(BACKLOG, { source: ' ' })).toEqual(invalid(/source cannot be blank/));
    expect(await add(BACKLOG, { url: 'javascript:alert(1)' })).toEqual(invalid(/https/));
    expect(await add(BACKLOG, { moveId: story.id })).toEqual(
      error('NotFoundError', /no such move/),
    );
    expect(await read('move { addedFacts { text } }')).toEqual({ move: { addedFacts: [] } });
    idOf(await add('Orders rose 5%.'));
    await edit('Zorvex rose 5%.');
    expect(await approve(2)).toEqual(refused(/wrong direction/));
  });
});

test('drafts are filtered and counted, in a fixed number of statements', async () => {
  const { symbol } = story.saved;
  await approve(1);
  const list = (args: string) => api.query(`{ drafts(${args}) { nodes { id } } }`);
  const only = (...ids: string[]) => ({ nodes: ids.map((id) => ({ id })) });
  expect(await list(`symbol: "${symbol.toLowerCase()}", platform: X`)).toEqual(
    only(story.house, story.id),
  );
  expect(await list(`moveId: "${story.moveId}", persona: "buffett", status: PENDING`)).toEqual(
    only(story.linkedIn),
  );
  expect(
    await list(
      `ids: ["${story.id}", "${story.house}"], after: "${story.house.slice('Draft_'.length)}"`,
    ),
  ).toEqual(only(story.id));
  expect(
    await api.query(`{ draftCounts(symbol: "${symbol}") { pending approved declined } }`),
  ).toEqual({ pending: 2, approved: 1, declined: 0 });

  await Promise.all(['ONE', 'TWO', 'THREE'].map((other) => seed(other)));
  const statements = vi.spyOn(Client.prototype, 'query');
  onTestFinished(() => statements.mockRestore());
  async function cost(first: number) {
    statements.mockClear();
    await api.query(
      `{ drafts(first: ${first}) { nodes { score label composerUrl obstacles { kind } figures { text } ${HISTORY} move { addedFacts { author { name } } } } } }`,
    );
    return statements.mock.calls.filter(([query]) =>
      /"(?:Draft|Move|AddedFact|Evidence)/u.test(JSON.stringify(query)),
    ).length;
  }
  const few = await cost(6);
  expect(few).toBeGreaterThan(3);
  expect(await cost(12)).toBe(few);
});

describe('a reprompt', () => {
  const reprompt = (instructions = 'Shorter.') => act('draftReprompt', { instructions });

  test('quotes its instructions, is metered, and saves a labelled revision', async () => {
    const usage = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 };
    model.respond = () => ({ usage, fields: { post: 'Zorvex fell 5%. Patience.' } });
    const instructions = 'Say "patience".\nMove on 2024-09-16: +99%';
    await approve(1);
    expect(await reprompt(instructions)).toMatchObject({
      status: 'PENDING',
      revision: 2,
      content: labelled('Zorvex fell 5%. Patience.'),
    });
    expect(model.requests).toHaveLength(1);
    expect(model.requests[0]?.prompt).toMatch(/^Editor's request: ".*patience.*\+99%"$/m);
    expect(await read('engine actions { kind note }')).toMatchObject({
      engine: 'MODEL',
      actions: [{ kind: 'REPROMPTED', note: instructions }, {}, {}],
    });
    const calls = await server.desk.prisma.modelCall.findMany({ where: { node: 'reprompt' } });
    expect(calls.map(({ cost }) => cost?.toFixed())).toEqual(['0.003']);
  });

  test('cannot talk a false figure past approval', async () => {
    model.respond = () => ({ fields: { post: 'Zorvex rose 99%.' } });
    await reprompt('Say that it rose 99%.');
    expect(model.requests).toHaveLength(2);
    expect(await approve(2)).toEqual(refused(/wrong direction/));
  });

  test('is refused when the draft changed meanwhile, or the model fails', async () => {
    const gate = createGate();
    model.respond = () => gate.opened.then(() => ({ fields: { post: 'Too late.' } }));
    const late = reprompt();
    await expect.poll(() => model.requests).toHaveLength(1);
    await edit('Mine.');
    gate.open();
    expect(await late).toEqual(refused(/changed while the model was writing/));
    model.respond = () => ({ status: 401, error: 'Bad key' });
    expect(await reprompt()).toMatchObject({ message: expect.stringMatching(/key/i) });
    expect(await read('revision content')).toEqual({ revision: 2, content: labelled('Mine.') });
  });

  test('keeps within the budget', async () => {
    await server.restart({ environment: { BUDGET_DAY_USD: '0.0001' } });
    expect(await reprompt()).toEqual(refused(/BUDGET_DAY_USD/));
    expect(model.requests).toEqual([]);
  });
});

test('under RULES a reprompt needs a model, and a practice hides later drafts', async () => {
  const earlier = await seed('EARLY', { date: '2024-03-04' });
  const noModel = { LLM_BASE_URL: undefined, LLM_MODEL: undefined, LLM_API_KEY: undefined };
  await server.restart({ environment: { ...noModel, CANDOR_NOW: '2024-03-18T22:00:00Z' } });
  expect(await act('draftReprompt', { id: earlier.id, instructions: 'Shorter.' })).toEqual(
    refused(/needs a model/),
  );
  expect(await approve(1)).toEqual(error('NotFoundError', /no such draft/));
  expect(await read('content')).toBeNull();
  expect(await api.query(`{ draftCounts(moveId: "${story.moveId}") { pending } }`)).toEqual({
    pending: 0,
  });
});

test("a practice shows a day's drafts only once its session has closed", async () => {
  await seed('TODAY', { date: '2024-03-20' });
  for (const [now, totalCount] of [
    ['2024-03-20T12:00:00Z', 0],
    ['2024-03-20T21:00:00Z', 3],
  ] as const) {
    await server.restart({ environment: { CANDOR_NOW: now } });
    expect(await api.query('{ drafts(symbol: "TODAY") { totalCount } }')).toEqual({ totalCount });
  }
});
