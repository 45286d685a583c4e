import { LONGEST } from '../../domain/drafts/review.ts';
import { addFact, withdrawFact } from '../../services/drafts/added-facts.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { encodeGlobalID, keyOf } from '../global-id.ts';
import { MoveType } from '../moves/move.ts';

const AddedFactType = builder.prismaObject('AddedFact', {
  description:
    "A statement that a manager vouches for, so that one move's drafts may use its figures.",
  fields: (t) => ({
    id: t.id({
      description: 'What `factWithdraw` takes.',
      resolve: ({ id }) => encodeGlobalID('AddedFact', id),
    }),
    move: t.relation('move', { description: 'Whose drafts it supports.' }),
    text: t.exposeString('text', { description: 'The statement, with its figures.' }),
    source: t.exposeString('source', { description: 'Where the author has it from.' }),
    url: t.exposeString('url', {
      nullable: true,
      description: "The source's address. Null when none was given.",
    }),
    author: t.relation('author', {
      nullable: true,
      description: 'Who added it. Null once that user is gone.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When, in real time.' }),
    withdrawnAt: t.expose('withdrawnAt', {
      type: 'DateTime',
      nullable: true,
      description: 'From when it supports nothing. Null while it stands.',
    }),
  }),
});

builder.objectField(MoveType, 'addedFacts', (t) =>
  t.field({
    type: [AddedFactType],
    description: 'What managers have vouched for, oldest first, withdrawn facts included.',
    resolve: async ({ id }, _args, { desk }) =>
      (await desk.prisma.move
        .findUnique({ where: { id } })
        .addedFacts({ orderBy: { id: 'asc' } })) ?? [],
  }),
);

const AddInput = builder.inputType('FactAddInput', {
  description: 'A statement and its source.',
  fields: (t) => ({
    moveId: t.id({ required: true, description: 'The move whose drafts may use it.' }),
    text: t.string({
      required: true,
      description: `A sentence such as "Revenue rose 12% to $3.3 billion": at most ${LONGEST.fact} characters.`,
    }),
    source: t.string({ required: true, description: `At most ${LONGEST.source} characters.` }),
    url: t.string({
      description: "The source's http or https address, which is never fetched. Default: none.",
    }),
  }),
});

const WithdrawInput = builder.inputType('FactWithdrawInput', {
  description: 'The fact to withdraw.',
  fields: (t) => ({ id: t.id({ required: true, description: 'An added fact.' }) }),
});

const Result = resultUnion(
  'AddedFactResult',
  AddedFactType,
  'The fact as it now is, or why nothing changed.',
);

builder.mutationFields((t) => ({
  factAdd: t.field({
    type: Result,
    description:
      "Records a fact for one move's drafts. Refused when it contradicts the move's own change or close.",
    args: { input: t.arg({ type: AddInput, required: true, description: 'The fact.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() =>
        addFact(desk, { ...input, moveId: keyOf('Move', input.moveId), authorId: viewer.id }),
      ),
  }),
  factWithdraw: t.field({
    type: Result,
    description:
      'Withdraws a fact, which stays on record. An approved draft that relied on it returns to pending.',
    args: { input: t.arg({ type: WithdrawInput, required: true, description: 'Which one.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => withdrawFact(desk, { id: keyOf('AddedFact', input.id), actorId: viewer.id })),
  }),
}));
