import DataLoader from 'dataloader';
import { dayFrom } from '../../db/columns.ts';
import type { Prisma, ThesisAlert } from '../../db/generated/prisma/client.ts';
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
  (symbols) => ({
    decision: { symbol: { in: symbols } },
    OR: [{ dueAt: { not: null } }, { alerts: { some: { dismissed: false } } }],
  }),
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

/** A newer decision closes the last one, and must not hide an alert that nobody has seen. */
export async function loadPositionAlerts(
  context: Context,
  symbol: string | null,
): Promise<ThesisAlert[]> {
  if (symbol === null) return [];
  return (await bySymbol(context, symbol))
    .flatMap((thesis) => {
      const { alerts, heldSince } = thesis;
      if (isOpen(thesis, context)) return alerts;
      if (heldSince === null) return [];
      return alerts.filter(({ dismissed, day }) => !dismissed && dayFrom(day) >= heldSince);
    })
    .toSorted((one, other) => other.metAt.getTime() - one.metAt.getTime());
}
