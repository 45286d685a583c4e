import type { ObjectRef } from '@pothos/core';
import { InvalidInputError } from '../domain/failures/refusals.ts';
import type { Listing } from '../ports/run-reader.ts';
import { builder, type Types } from './builder.ts';
import { describedEnum } from './enums.ts';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

interface PageInfo {
  hasNextPage: boolean;
  endCursor: string | null;
}

interface Page<Item> {
  nodes: Item[];
  pageInfo: PageInfo;
  count(): Promise<number>;
}

const PageInfoType = builder.objectRef<PageInfo>('PageInfo').implement({
  description: 'Where a page ends.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether more items follow.' }),
    endCursor: t.exposeString('endCursor', {
      nullable: true,
      description: 'Pass it as `after`. Null on an empty page.',
    }),
  }),
});

export const SortDirectionEnum = describedEnum<'ASC' | 'DESC'>(
  'SortDirection',
  'Which way to sort.',
  {
    ASC: 'Smallest, oldest or A first.',
    DESC: 'Largest, newest or Z first.',
  },
);

export const pageArgs = builder.args((t) => ({
  first: t.int({
    description: `The page's size: ${DEFAULT_PAGE_SIZE} by default, and never more than ${MAX_PAGE_SIZE}.`,
  }),
  after: t.string({
    description: 'The `endCursor` of the page before. Default: the first page.',
  }),
}));

export function connectionOf<Item, Parent>(
  type: ObjectRef<Types, Item, Parent>,
  name = `${type.name}Connection`,
  order = 'newest first unless it was sorted otherwise',
) {
  return builder.objectRef<Page<Item>>(name).implement({
    description: `A page of \`${type.name}\`, ${order}.`,
    fields: (t) => ({
      nodes: t.field({
        type: [type],
        description: 'The items of this page.',
        resolve: (page) => page.nodes,
      }),
      pageInfo: t.expose('pageInfo', {
        type: PageInfoType,
        description: 'How to get the next page.',
      }),
      totalCount: t.int({
        description: 'How many items match, over all pages.',
        resolve: (page) => page.count(),
      }),
    }),
  });
}

/** For a list that is already in memory, and in order. `order` names one that is not the usual. */
export function listingOf<Item extends { id: string }>(
  items: readonly Item[],
  order?: string,
): Listing<Item> {
  const cursorOf = ({ id }: Item) =>
    order ? Buffer.from(`${order} ${id}`).toString('base64url') : id;
  function indexAt(cursor: string): number {
    const id = order
      ? Buffer.from(cursor, 'base64url')
          .toString()
          .slice(order.length + 1)
      : cursor;
    return items.findIndex((item) => item.id === id && cursorOf(item) === cursor);
  }
  return {
    cursorOf,
    count: async () => items.length,
    async page({ after, limit }) {
      const start = after === null ? 0 : indexAt(after) + 1;
      if (after !== null && start === 0)
        throw new InvalidInputError(
          '`after` must be the `endCursor` of a page of this list, in the same order, whose last item is still in it.',
        );
      return items.slice(start, start + limit);
    },
  };
}

export async function pageOf<Item extends { id: string }>(
  listing: Listing<Item>,
  { first, after }: { first?: number | null; after?: string | null },
): Promise<Page<Item>> {
  const size = Math.min(first ?? DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE);
  if (size < 0) throw new InvalidInputError('`first` cannot be negative.');
  if (after && !listing.cursorOf && !/^[\da-f-]{36}$/.test(after))
    throw new InvalidInputError('`after` must be the `endCursor` of a page.');
  const items = await listing.page({ after: after || null, limit: size + 1 });
  const nodes = items.slice(0, size);
  const last = nodes.at(-1);
  const endCursor = last ? (listing.cursorOf?.(last) ?? last.id) : null;
  const pageInfo = { hasNextPage: items.length > size, endCursor };
  return { nodes, pageInfo, count: () => listing.count() };
}
