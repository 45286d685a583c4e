import type { OperationResult } from 'urql';
import { errorText } from '../api/error-text.ts';
import type { PageFragment } from '../api/generated.ts';
import { MAX_CSV_ROWS } from './csv-button.tsx';

/** The most that the API gives at once. */
const LARGEST_PAGE = 100;

type Answer<Item> = Pick<
  OperationResult<{ page: { nodes: Item[]; pageInfo: PageFragment } }>,
  'data' | 'error'
>;

/** A whole list for a file. It stops just past the limit, so that the button can tell of the cut. */
export async function allPages<Item>(
  read: (page: { first: number; after: string | null }) => PromiseLike<Answer<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | null = null;
  do {
    const { data, error }: Answer<Item> = await read({ first: LARGEST_PAGE, after });
    if (error || !data) throw new Error(errorText(error));
    const { nodes, pageInfo } = data.page;
    items.push(...nodes);
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after !== null && items.length <= MAX_CSV_ROWS);
  return items;
}
