import { countChildren, readChildPages, type Children } from '../../db/lists/child-pages.ts';
import type { Listing, PageRequest } from '../../ports/run-reader.ts';
import type { Context } from '../context.ts';
import { batchLoader } from '../loaders.ts';

/** Each is a part of the statement, so their number needs a bound. It is above a full page. */
const MAX_BATCH_SIZE = 500;

/** For a connection inside a list. It reads one table, for all the parents together. */
export function childListing<Row>() {
  const loadPage = batchLoader(
    ({ desk }, pages: readonly (Children & PageRequest)[]) =>
      readChildPages<Row>(desk.prisma, pages),
    MAX_BATCH_SIZE,
  );
  const loadCount = batchLoader(
    ({ desk }, lists: readonly Children[]) => countChildren(desk.prisma, lists),
    MAX_BATCH_SIZE,
  );
  return (context: Context, children: Children): Listing<Row> => ({
    page: (request) => loadPage(context, { ...children, ...request }),
    count: () => loadCount(context, children),
  });
}
