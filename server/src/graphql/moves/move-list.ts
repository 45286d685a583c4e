import { groupListing } from '../../db/lists/totals.ts';
import { listMoves, MOVE_TOTALS, moveRows, type MoveSort } from '../../db/moves/move-list.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { asStored, sorting, symbolAndDayArgs, viewOf } from '../lists/list-args.ts';
import { periodKeys, SYMBOL_KEY, totalsOf } from '../lists/totals.ts';
import { CauseEnum, MoveType, StrengthEnum } from './move.ts';

const filterArgs = builder.args((t) => ({
  ...symbolAndDayArgs('trading day'),
  storyMembers: t.boolean({
    description: "False leaves out the moves that are part of a market day's story.",
  }),
  cause: t.field({ type: CauseEnum, description: 'Default: any, or none yet.' }),
  leastStrength: t.field({
    type: StrengthEnum,
    description: 'Its best article is at least this strong.',
  }),
  minChange: t.float({ description: 'As a fraction: 0.05 keeps rises of 5 % or more.' }),
  maxChange: t.float({ description: 'As a fraction: -0.05 keeps falls of 5 % or more.' }),
}));

const order = sorting<MoveSort>('MoveSort', 'What moves are sorted by.', 'CREATED_AT', {
  CREATED_AT: 'When it was first found.',
  DATE: 'Its trading day.',
  SYMBOL: 'Its symbol.',
  CHANGE: 'Its change, with its sign.',
  SIZE: 'Its change, up or down.',
  EVIDENCE: "Its best article's score.",
});

const totals = totalsOf({
  noun: 'Move',
  description:
    'Unusual days that have some keys in common. A mean is null with nothing to take it of.',
  keys: {
    symbol: SYMBOL_KEY,
    sector: ['String', "The instrument's sector, if it has one."],
    cause: [CauseEnum, 'The cause, once it has been sought.'],
    strength: [StrengthEnum, 'The strength of the best article, if there is one.'],
    ...periodKeys('of the move'),
  },
  measures: {
    count: ['count', 'How many moves.'],
    riseCount: ['count', 'How many were up.'],
    fallCount: ['count', 'How many were down.'],
    meanChange: ['number', 'The mean change, as a fraction.'],
    meanSize: ['number', 'The mean change, taken without its sign.'],
    meanAbnormalReturn: ['number', 'The mean of what the benchmark does not account for.'],
  },
});

const MoveConnection = connectionOf(MoveType);

builder.queryFields((t) => ({
  moves: t.field({
    type: MoveConnection,
    description:
      'The unusual days that anyone has had explained, and that match every filter given.',
    args: { ...pageArgs, ...filterArgs, ...order.args },
    resolve(_root, args, context) {
      const rows = moveRows(viewOf(context), asStored(args));
      return pageOf(listMoves(context.desk.prisma, rows, order.orderOf(args)), args);
    },
  }),
  moveTotals: t.field({
    type: totals.connection,
    description: 'Counts and means of `moves`.',
    args: { ...filterArgs, ...totals.args },
    resolve(_root, args, context) {
      const rows = moveRows(viewOf(context), asStored(args));
      return pageOf(
        groupListing(context.desk.prisma, rows, MOVE_TOTALS, totals.groupingOf(args)),
        args,
      );
    },
  }),
}));
