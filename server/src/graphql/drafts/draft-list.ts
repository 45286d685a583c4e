import {
  countByStatus,
  DRAFT_TOTALS,
  draftRows,
  listDrafts,
  type DraftFilter,
  type DraftSort,
} from '../../db/drafts/draft-list.ts';
import type { Given } from '../../db/lists/conditions.ts';
import { groupListing } from '../../db/lists/totals.ts';
import type { DraftStatus } from '../../domain/drafts/draft.ts';
import { MOST_IN_BATCH } from '../../domain/drafts/review.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { storable } from '../../domain/text/outside-text.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import type { Context } from '../context.ts';
import { keyOf } from '../global-id.ts';
import { asStored, searchOf, sorting, symbolAndDayArgs, viewOf } from '../lists/list-args.ts';
import { periodKeys, SYMBOL_KEY, totalsOf } from '../lists/totals.ts';
import { EngineEnum } from '../runs/engine.ts';
import { DraftType, PlatformEnum, StatusEnum } from './draft.ts';

const filterArgs = builder.args((t) => ({
  ...symbolAndDayArgs('trading day of its move'),
  persona: t.string({ description: "A persona's `key`. Default: any." }),
  platform: t.field({ type: PlatformEnum, description: 'Default: both.' }),
  moveId: t.id({ description: 'Default: every move.' }),
  engine: t.field({ type: EngineEnum, description: 'Default: both engines.' }),
  posted: t.boolean({ description: 'Whether it has a `postedAt`. Default: either way.' }),
  search: t.string({ description: 'Part of its text, in any letter case.' }),
}));

const statusArgs = builder.args((t) => ({
  status: t.field({ type: StatusEnum, description: 'Default: any status.' }),
}));

function rowsOf(context: Context, args: Given<DraftFilter>) {
  const { ids, persona, search } = args;
  if (ids && ids.length > MOST_IN_BATCH)
    throw new InvalidInputError(`\`ids\` may name at most ${MOST_IN_BATCH} drafts.`);
  return draftRows(viewOf(context), {
    ...asStored(args),
    ids: ids?.map((id) => keyOf('Draft', id)),
    persona: persona ? storable(persona) : null,
    search: searchOf(search),
  });
}

const order = sorting<DraftSort>('DraftSort', 'What drafts are sorted by.', 'CREATED_AT', {
  CREATED_AT: 'When its first revision was written.',
  DATE: 'The trading day of its move.',
  SYMBOL: 'The symbol of its move.',
  APPROVED_AT: 'When it was approved.',
  POSTED_AT: 'When it was last marked as posted.',
});

const totals = totalsOf({
  noun: 'Draft',
  description: 'Drafts that have some keys in common. A mean is null with nothing to take it of.',
  keys: {
    symbol: SYMBOL_KEY,
    persona: ['String', "The persona's `key`."],
    platform: [PlatformEnum, 'The platform.'],
    status: [StatusEnum, 'The status.'],
    engine: [EngineEnum, 'What wrote them.'],
    ...periodKeys('of the move'),
  },
  measures: {
    count: ['count', 'How many drafts.'],
    approvedCount: ['count', 'How many are approved.'],
    declinedCount: ['count', 'How many are declined.'],
    postedCount: ['count', 'How many have been posted.'],
    approvalRate: ['number', 'The approved, as a fraction of the approved and the declined.'],
    meanRevisions: ['number', 'How many texts one has had, on average.'],
  },
});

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
      ...statusArgs,
      ...order.args,
      ids: t.arg.idList({ description: `Only these: at most ${MOST_IN_BATCH}. Default: any.` }),
    },
    resolve: (_root, args, context) =>
      pageOf(listDrafts(context.desk.prisma, rowsOf(context, args), order.orderOf(args)), args),
  }),
  draftCounts: t.field({
    type: CountsType,
    description: 'The drafts that match every filter given, counted by status.',
    args: filterArgs,
    async resolve(_root, args, context) {
      const groups = await countByStatus(context.desk.prisma, rowsOf(context, args));
      return new Map(groups.map(({ status, count }) => [status, count]));
    },
  }),
  draftTotals: t.field({
    type: totals.connection,
    description: 'Counts of `drafts`, and how they fared in review.',
    args: { ...filterArgs, ...statusArgs, ...totals.args },
    resolve: (_root, args, context) =>
      pageOf(
        groupListing(
          context.desk.prisma,
          rowsOf(context, args),
          DRAFT_TOTALS,
          totals.groupingOf(args),
        ),
        args,
      ),
  }),
}));
