// What the lists share, so that each reads in the same way.
import type { View } from '../../db/lists/conditions.ts';
import type { Direction, Order } from '../../db/lists/keyset.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { storable } from '../../domain/text/outside-text.ts';
import { builder } from '../builder.ts';
import { SortDirectionEnum } from '../connections.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { keyOf } from '../global-id.ts';
import { symbolFilter } from '../market/symbol-filter.ts';

/** Longer than any company's name. */
const MAX_SEARCH_LENGTH = 200;

export function viewOf({ desk, viewer }: Context): View {
  return { ...ownScopeOf(desk, viewer.id), now: desk.clock.now() };
}

/** `day` ends "The first …". */
export const symbolAndDayArgs = (day: string) =>
  builder.args((t) => ({
    symbol: t.string({ description: 'A whole symbol, in any letter case. Default: any.' }),
    from: t.field({ type: 'Date', description: `The first ${day}. Default: no limit.` }),
    to: t.field({ type: 'Date', description: `The last ${day}. Default: no limit.` }),
  }));

export function searchOf(given: string | null | undefined): string | null {
  if (given && given.length > MAX_SEARCH_LENGTH)
    throw new InvalidInputError(`A search has at most ${MAX_SEARCH_LENGTH} characters.`);
  return storable(given ?? '').trim() || null;
}

/** The arguments, with their symbol and move spelled as they are stored. */
export function asStored<Args extends { symbol?: string | null; moveId?: string | null }>(
  args: Args,
) {
  const moveId = args.moveId ? keyOf('Move', args.moveId) : null;
  return { ...args, symbol: symbolFilter(args.symbol), moveId };
}

/** A list's `sort` and `direction`, and the order that they ask for. */
export function sorting<Sort extends string>(
  name: string,
  description: string,
  usual: NoInfer<Sort>,
  meanings: Record<Sort, string>,
) {
  const type = describedEnum<string>(name, description, meanings);
  const isSort = (sort?: string | null): sort is Sort => Object.hasOwn(meanings, sort ?? '');
  return {
    args: builder.args((t) => ({
      sort: t.field({
        type,
        defaultValue: usual,
        description:
          'Among equals, the newest comes first, and those without the value come last. A cursor belongs to its order.',
      }),
      direction: t.field({
        type: SortDirectionEnum,
        defaultValue: 'DESC',
        description: 'Of `sort`.',
      }),
    })),
    orderOf: (args: { sort?: string | null; direction?: Direction | null }): Order<Sort> => ({
      sort: isSort(args.sort) ? args.sort : usual,
      direction: args.direction ?? 'DESC',
    }),
  };
}
