import type { DraftStatus, Platform } from '../../domain/drafts/draft.ts';
import { LENGTH_LIMITS, postLength } from '../../domain/drafts/length.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { loadPersona, PersonaType } from '../personas/persona.ts';
import { EngineEnum } from '../runs/engine.ts';

export const PlatformEnum = describedEnum<Platform>('Platform', 'Where a post would appear.', {
  X: 'At most 280 weighted characters.',
  LINKEDIN: 'Two or three paragraphs.',
});

export const StatusEnum = describedEnum<DraftStatus>(
  'DraftStatus',
  'Where a draft stands with the content manager.',
  {
    PENDING: 'Not yet reviewed.',
    APPROVED: 'Cleared for posting.',
    DECLINED: 'Not to be posted.',
  },
);

export const DraftType = builder.prismaNode('Draft', {
  description: 'A post about a move. Shared by all users, and never holds anything of a trader.',
  id: { field: 'id' },
  nullable: true,
  fields: (t) => ({
    move: t.relation('move', { description: 'What it is about.' }),
    persona: t.field({
      type: PersonaType,
      description: 'Whose voice it imitates.',
      resolve: ({ personaKey }, _args, context) => loadPersona(context, personaKey),
    }),
    platform: t.expose('platform', { type: PlatformEnum, description: 'Where it would appear.' }),
    status: t.expose('status', { type: StatusEnum, description: 'Where it stands.' }),
    content: t.exposeString('content', {
      description: 'The whole text as it would be posted, labels included.',
    }),
    revision: t.exposeInt('revision', {
      description: 'Starts at 1, and rises with each change of text.',
    }),
    length: t.int({
      description: 'As its platform counts it: on X, weighted characters.',
      resolve: ({ platform, content }) => postLength(platform, content),
    }),
    lengthLimit: t.int({
      description: 'The most that `length` may be.',
      resolve: ({ platform }) => LENGTH_LIMITS[platform],
    }),
    engine: t.expose('engine', { type: EngineEnum, description: 'What wrote it.' }),
    createdAt: t.expose('createdAt', {
      type: 'DateTime',
      description: 'When its first revision was written.',
    }),
  }),
});
