import type { OperationResult } from 'urql';
import { errorText } from './error-text.ts';
import type { PageFragment } from './generated.ts';
import { MAX_CSV_ROWS } from '../ui/csv-button.tsx';

/** The most that the API gives at once. */
const LARGEST_PAGE = 100;

type Answer<Data> = Pick<OperationResult<Data>, 'data' | 'error'>;

/** A whole list for a file. It stops just past the limit, so that the button can tell of the cut. */
export async function allPages<Data, Item>(
  read: (page: { first: number; after: string | null }) => { toPromise(): Promise<Answer<Data>> },
  pageIn: (data: Data) => { nodes: Item[]; pageInfo: PageFragment },
): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | null = null;
  do {
    const { data, error }: Answer<Data> = await read({ first: LARGEST_PAGE, after }).toPromise();
    if (error || !data) throw new Error(errorText(error));
    const { nodes, pageInfo } = pageIn(data);
    items.push(...nodes);
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after !== null && items.length <= MAX_CSV_ROWS);
  return items;
}
