import { LENGTH_LIMITS } from '../../domain/drafts/length.ts';
import { previewPersona, type PersonaPreview } from '../../services/personas/preview-persona.ts';
import { builder } from '../builder.ts';
import { PlatformEnum } from '../drafts/draft.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { EngineEnum } from '../runs/engine.ts';
import { PersonaInput } from './persona-edits.ts';

const PostType = builder.objectRef<PersonaPreview['posts'][number]>('PreviewPost').implement({
  description: 'A post that is not stored.',
  fields: (t) => ({
    platform: t.expose('platform', { type: PlatformEnum, description: 'Where it would appear.' }),
    content: t.exposeString('content', { description: 'The whole text, labels included.' }),
    length: t.exposeInt('length', { description: 'As its platform counts it.' }),
    lengthLimit: t.int({
      description: 'The most that `length` may be.',
      resolve: ({ platform }) => LENGTH_LIMITS[platform],
    }),
    faults: t.stringList({
      description: 'Why a draft with this text could not be approved.',
      resolve: ({ obstacles }) => obstacles.map(({ message }) => message),
    }),
  }),
});

const PreviewType = builder.objectRef<PersonaPreview>('PersonaPreview').implement({
  description: 'What a persona would write about a move.',
  fields: (t) => ({
    move: t.prismaField({
      type: 'Move',
      description: 'What the posts are about.',
      resolve: (query, { moveId }, _args, { desk }) =>
        desk.prisma.move.findUniqueOrThrow({ ...query, where: { id: moveId } }),
    }),
    parodyOf: t.exposeString('parodyOf', {
      nullable: true,
      description: 'The real person whom the label names, if any.',
    }),
    engine: t.expose('engine', { type: EngineEnum, description: 'What wrote the posts.' }),
    posts: t.expose('posts', { type: [PostType], description: 'One for each platform.' }),
  }),
});

const Input = builder.inputType('PersonaPreviewInput', {
  description: 'Either a key or a persona, and a move.',
  fields: (t) => ({
    key: t.string({ description: 'A built-in or saved persona.' }),
    persona: t.field({ type: PersonaInput, description: 'One that need not be saved.' }),
    moveId: t.id({ description: 'An explained, unusual move. Default: the latest found.' }),
  }),
});

const Result = resultUnion(
  'PersonaPreviewResult',
  PreviewType,
  'The preview, or why there is none.',
);

builder.mutationField('personaPreview', (t) =>
  t.field({
    type: Result,
    description:
      "Writes a persona's posts about a move, and stores no persona, draft or run. A model's calls count as spending.",
    args: { input: t.arg({ type: Input, required: true, description: 'Who, and about what.' }) },
    resolve(_root, { input }, { desk, viewer }) {
      const moveId = typeof input.moveId === 'string' ? keyOf('Move', input.moveId) : null;
      return orRefusal(() => previewPersona(desk, viewer.id, { ...input, moveId }));
    },
  }),
);
