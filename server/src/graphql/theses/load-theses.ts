import DataLoader from 'dataloader';
import type { Prisma } from '../../db/generated/prisma/client.ts';
import { readTheses, type Thesis } from '../../services/theses/read-theses.ts';
import type { Context } from '../context.ts';

/** Batched over one response, and never cached. */
function thesesBy(
  whereOf: (keys: string[]) => Prisma.ThesisWatchWhereInput,
  keyOf: (thesis: Thesis) => string,
) {
  const loaders = new WeakMap<Context, DataLoader<string, Thesis[]>>();
  return (context: Context, key: string): Promise<Thesis[]> => {
    const loader =
      loaders.get(context) ??
      new DataLoader<string, Thesis[]>(
        async (keys) => {
          const found = await readTheses(context.desk, context.viewer.id, whereOf([...keys]));
          return keys.map((each) => found.filter((thesis) => keyOf(thesis) === each));
        },
        { cache: false },
      );
    loaders.set(context, loader);
    return loader.load(key);
  };
}

const byDecision = thesesBy(
  (ids) => ({ decisionId: { in: ids } }),
  ({ decisionId }) => decisionId,
);

const bySymbol = thesesBy(
  (symbols) => ({ dueAt: { not: null }, decision: { symbol: { in: symbols } } }),
  ({ instrument }) => instrument.symbol,
);

export const isOpen = ({ span }: Thesis, { desk }: Context) => desk.clock.now() < span.until;

export async function loadThesis(context: Context, decisionId: string): Promise<Thesis | null> {
  return (await byDecision(context, decisionId))[0] ?? null;
}

export async function loadOpenTheses(context: Context, symbol: string | null): Promise<Thesis[]> {
  if (symbol === null) return [];
  return (await bySymbol(context, symbol)).filter((thesis) => isOpen(thesis, context));
}
