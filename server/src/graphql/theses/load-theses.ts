import DataLoader from 'dataloader';
import { dayFrom } from '../../db/columns.ts';
import type { ThesisAlert } from '../../db/generated/prisma/client.ts';
import { readTellingIds } from '../../db/theses/watch-rows.ts';
import { readTheses, type Thesis } from '../../services/theses/read-theses.ts';
import type { Context } from '../context.ts';

/** Batched over one response, and never cached. */
function thesesBy(
  idsOf: (keys: string[], context: Context) => string[] | Promise<string[]>,
  keyOf: (thesis: Thesis) => string,
) {
  const loaders = new WeakMap<Context, DataLoader<string, Thesis[]>>();
  return (context: Context, key: string): Promise<Thesis[]> => {
    const loader =
      loaders.get(context) ??
      new DataLoader<string, Thesis[]>(
        async (keys) => {
          const decisionId = { in: await idsOf([...keys], context) };
          const found = await readTheses(context.desk, context.viewer.id, { decisionId });
          return keys.map((each) => found.filter((thesis) => keyOf(thesis) === each));
        },
        { cache: false },
      );
    loaders.set(context, loader);
    return loader.load(key);
  };
}

const byDecision = thesesBy(
  (ids) => ids,
  ({ decisionId }) => decisionId,
);

const bySymbol = thesesBy(
  (symbols, { desk, viewer }) => readTellingIds(desk.prisma, viewer.id, symbols),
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
