import { newestFirst } from '../../db/paging.ts';
import type { DraftStatus, Platform } from '../../domain/drafts/draft.ts';
import { LENGTH_LIMITS, postLength } from '../../domain/drafts/length.ts';
import { findPersona, PERSONAS } from '../../domain/drafts/personas.ts';
import { knownMoves } from '../../services/moves/known-moves.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { EngineEnum } from '../runs/engine.ts';

const PlatformEnum = describedEnum<Platform>('Platform', 'Where a post would appear.', {
  X: 'At most 280 weighted characters.',
  LINKEDIN: 'Two or three paragraphs.',
});

const StatusEnum = describedEnum<DraftStatus>(
  'DraftStatus',
  'Where a draft stands with the content manager.',
  {
    PENDING: 'Not yet reviewed.',
    APPROVED: 'Cleared for posting.',
    DECLINED: 'Not to be posted.',
  },
);

const PersonaType = builder.objectRef<{ key: string; name: string }>('Persona').implement({
  description: 'A voice for drafts.',
  fields: (t) => ({
    key: t.exposeString('key', { description: 'What `moveExplain` takes, such as `buffett`.' }),
    name: t.exposeString('name', { description: 'For display.' }),
  }),
});

export const DraftType = builder.prismaNode('Draft', {
  description: 'A post about a move. Shared by all users, and never holds anything of a trader.',
  id: { field: 'id' },
  nullable: true,
  fields: (t) => ({
    move: t.relation('move', { description: 'What it is about.' }),
    persona: t.field({
      type: PersonaType,
      description: 'Whose voice it imitates.',
      resolve: ({ personaKey: key }) => findPersona(key) ?? { key, name: key },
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

const DraftConnection = connectionOf(DraftType);

builder.queryFields((t) => ({
  drafts: t.field({
    type: DraftConnection,
    description: 'All drafts.',
    args: { ...pageArgs, status: t.arg({ type: StatusEnum, description: 'Default: any status.' }) },
    resolve(_root, args, { desk }) {
      const { prisma } = desk;
      const where = { status: args.status ?? undefined, move: knownMoves(desk) };
      return pageOf(
        {
          page: (request) => prisma.draft.findMany(newestFirst(where, request)),
          count: () => prisma.draft.count({ where }),
        },
        args,
      );
    },
  }),
  personas: t.field({
    type: [PersonaType],
    description: 'The voices that drafts can have.',
    resolve: () => PERSONAS,
  }),
}));
