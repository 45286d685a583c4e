import { dayFrom } from '../../db/columns.ts';
import type { ThesisAlert } from '../../db/generated/prisma/client.ts';
import { readTellingIds } from '../../db/theses/watch-rows.ts';
import { readTheses, type Thesis } from '../../services/theses/read-theses.ts';
import type { Context } from '../context.ts';
import { listLoader } from '../loaders.ts';

const thesesOf = ({ desk, viewer }: Context, ids: string[]) =>
  readTheses(desk, viewer.id, { decisionId: { in: ids } });

const byDecision = listLoader(thesesOf, ({ decisionId }) => decisionId);

const bySymbol = listLoader(
  async (context, symbols) =>
    thesesOf(context, await readTellingIds(context.desk.prisma, context.viewer.id, symbols)),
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
