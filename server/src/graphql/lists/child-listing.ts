import DataLoader from 'dataloader';
import { countChildren, readChildPages, type Children } from '../../db/lists/child-pages.ts';
import type { Listing, PageRequest } from '../../ports/run-reader.ts';
import type { Context } from '../context.ts';

/** Each is a part of the statement, so their number needs a bound. It is above a full page. */
const OPTIONS = { cache: false, maxBatchSize: 500 };

/** For a connection inside a list. It reads one table, for all the parents together. */
export function childListing<Row>() {
  const loadersOf = ({ desk: { prisma } }: Context) => ({
    pages: new DataLoader(
      (pages: readonly (Children & PageRequest)[]) => readChildPages<Row>(prisma, pages),
      OPTIONS,
    ),
    counts: new DataLoader((lists: readonly Children[]) => countChildren(prisma, lists), OPTIONS),
  });
  const made = new WeakMap<Context, ReturnType<typeof loadersOf>>();
  return (context: Context, children: Children): Listing<Row> => {
    const loaders = made.get(context) ?? loadersOf(context);
    made.set(context, loaders);
    return {
      page: (request) => loaders.pages.load({ ...children, ...request }),
      count: () => loaders.counts.load(children),
    };
  };
}
