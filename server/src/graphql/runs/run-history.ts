import { storable } from '../../domain/facts/storable.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { RunOrder } from '../../ports/run-reader.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf, SortDirectionEnum } from '../connections.ts';
import { ActionEnum } from '../decisions/decision.ts';
import { describedEnum } from '../enums.ts';
import { EngineEnum } from './engine.ts';
import { DepthEnum, RunKindEnum, RunStatusEnum } from './run-enums.ts';
import { RunType } from './run.ts';

/** Longer than any company's name. */
const MAX_SEARCH_LENGTH = 200;

const NEWEST_FIRST: RunOrder = { by: 'CREATED_AT', direction: 'DESC' };

const SortEnum = describedEnum<RunOrder['by']>('RunSort', 'What runs are sorted by.', {
  CREATED_AT: 'When it was asked for.',
  SYMBOL: 'Its symbols, from the first.',
  COST: 'Its cost, or else its floor. Runs with neither come last, in both directions.',
});

function searchOf(given: string | null | undefined): string | null {
  if (given && given.length > MAX_SEARCH_LENGTH)
    throw new InvalidInputError(`A search has at most ${MAX_SEARCH_LENGTH} characters.`);
  return storable(given ?? '').trim() || null;
}

const RunConnection = connectionOf(RunType);

builder.queryField('runs', (t) =>
  t.field({
    type: RunConnection,
    description: 'The runs that the viewer asked for and that match every filter given.',
    args: {
      ...pageArgs,
      search: t.arg.string({
        description: "Part of a symbol or of a company's name, in any letter case.",
      }),
      kind: t.arg({ type: RunKindEnum, description: 'Default: both kinds.' }),
      status: t.arg({ type: RunStatusEnum, description: 'Default: any status.' }),
      finalAction: t.arg({
        type: ActionEnum,
        description: 'At least one of its decisions ended in this, after the risk gate.',
      }),
      depth: t.arg({ type: DepthEnum, description: 'Only ANALYZE runs have one.' }),
      engine: t.arg({ type: EngineEnum, description: 'Default: both engines.' }),
      sort: t.arg({
        type: SortEnum,
        defaultValue: NEWEST_FIRST.by,
        description: 'Among equals, the newest comes first. A cursor belongs to its order.',
      }),
      direction: t.arg({
        type: SortDirectionEnum,
        defaultValue: NEWEST_FIRST.direction,
        description: 'Of `sort`.',
      }),
    },
    resolve: (_root, args, { reader }) =>
      pageOf(
        reader.listRuns(
          {
            ...args,
            search: searchOf(args.search),
          },
          { by: args.sort ?? NEWEST_FIRST.by, direction: args.direction ?? NEWEST_FIRST.direction },
        ),
        args,
      ),
  }),
);
