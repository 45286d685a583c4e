import { newestFirst } from '../../db/paging.ts';
import type { DraftStatus, Platform } from '../../domain/drafts/draft.ts';
import { MOST_IN_BATCH } from '../../domain/drafts/review.ts';
import { storable } from '../../domain/facts/storable.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../../services/desk.ts';
import { knownMoves } from '../../services/moves/known-moves.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { keyOf } from '../global-id.ts';
import { symbolFilter } from '../market/symbol-filter.ts';
import { DraftType, PlatformEnum, StatusEnum } from './draft.ts';

const filterArgs = builder.args((t) => ({
  persona: t.string({ description: "A persona's `key`. Default: any." }),
  platform: t.field({ type: PlatformEnum, description: 'Default: both.' }),
  symbol: t.string({ description: 'In any letter case. Default: every symbol.' }),
  moveId: t.id({ description: 'Default: every move.' }),
}));

interface Filter {
  persona?: string | null;
  platform?: Platform | null;
  symbol?: string | null;
  moveId?: string | null;
}

function whereOf(desk: Desk, { persona, platform, symbol, moveId }: Filter) {
  return {
    personaKey: persona ? storable(persona) : undefined,
    platform: platform ?? undefined,
    moveId: moveId ? keyOf('Move', moveId) : undefined,
    move: { ...knownMoves(desk), symbol: symbolFilter(symbol) },
  };
}

function idFilter(ids: readonly string[] | null | undefined) {
  if (ids && ids.length > MOST_IN_BATCH)
    throw new InvalidInputError(`\`ids\` may name at most ${MOST_IN_BATCH} drafts.`);
  return ids ? { in: ids.map((id) => keyOf('Draft', id)) } : undefined;
}

const CountsType = builder.objectRef<Map<DraftStatus, number>>('DraftCounts').implement({
  description: 'How many drafts have each status.',
  fields: (t) => {
    const countOf = (status: DraftStatus, description: string) =>
      t.int({ description, resolve: (counts) => counts.get(status) ?? 0 });
    return {
      pending: countOf('PENDING', 'Waiting for review.'),
      approved: countOf('APPROVED', 'Cleared for posting, whether or not they were posted.'),
      declined: countOf('DECLINED', 'Set aside.'),
    };
  },
});

const DraftConnection = connectionOf(DraftType);

builder.queryFields((t) => ({
  drafts: t.field({
    type: DraftConnection,
    description: 'The drafts that match every filter given.',
    args: {
      ...pageArgs,
      ...filterArgs,
      status: t.arg({ type: StatusEnum, description: 'Default: any status.' }),
      ids: t.arg.idList({ description: `Only these: at most ${MOST_IN_BATCH}. Default: any.` }),
    },
    resolve(_root, args, { desk }) {
      const { prisma } = desk;
      const where = {
        ...whereOf(desk, args),
        status: args.status ?? undefined,
        AND: { id: idFilter(args.ids) },
      };
      return pageOf(
        {
          page: (request) => prisma.draft.findMany(newestFirst(where, request)),
          count: () => prisma.draft.count({ where }),
        },
        args,
      );
    },
  }),
  draftCounts: t.field({
    type: CountsType,
    description: 'The drafts that match every filter given, counted by status.',
    args: filterArgs,
    async resolve(_root, args, { desk }) {
      const where = whereOf(desk, args);
      const groups = await desk.prisma.draft.groupBy({ by: 'status', where, _count: true });
      return new Map(groups.map(({ status, _count }) => [status, _count]));
    },
  }),
}));
