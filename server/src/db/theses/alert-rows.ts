import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Sighting } from '../../domain/theses/triggers.ts';
import type { Listing } from '../../ports/run-reader.ts';
import { toColumn } from '../columns.ts';
import type { Transaction } from '../database.ts';
import { appendEvent } from '../events/append-event.ts';
import type { Prisma, ThesisAlert } from '../generated/prisma/client.ts';
import type { OwnScope } from '../practice/own-scope.ts';
import type { StoredWatch } from './watch-rows.ts';

export interface NewAlert extends Sighting {
  triggerKey: string;
  source: string | null;
}

/** Only the process whose row goes in announces it. */
export async function raiseAlerts(
  transaction: Transaction,
  { decisionId, ownerId, instrument }: StoredWatch,
  alerts: readonly NewAlert[],
): Promise<void> {
  if (alerts.length === 0) return;
  const raised = await transaction.thesisAlert.createManyAndReturn({
    data: alerts
      .toSorted((one, other) => one.at - other.at)
      .map(({ at, day, ...alert }) => ({
        ...alert,
        decisionId,
        day: toColumn(day),
        metAt: toColumn(at),
      })),
    skipDuplicates: true,
    select: { id: true },
  });
  for (const { id } of raised) {
    await appendEvent(transaction, {
      topic: 'THESIS_ALERT',
      subjectId: id,
      ownerId,
      symbols: [instrument.symbol],
    });
  }
}

/** The latest met first, which after a catch-up is not the order in which they were raised. */
export function listAlerts(
  client: Transaction,
  scope: OwnScope,
  filter: { dismissed?: boolean; symbol?: string },
): Listing<ThesisAlert> {
  const where = {
    dismissed: filter.dismissed,
    watch: { ...scope, decision: { symbol: filter.symbol } },
  };

  async function olderThan(id: string): Promise<Prisma.ThesisAlertWhereInput> {
    const last = await client.thesisAlert.findFirst({ where: { id, watch: scope } });
    if (!last) throw new InvalidInputError('`after` must be the `endCursor` of a page of alerts.');
    return { OR: [{ metAt: { lt: last.metAt } }, { metAt: last.metAt, id: { lt: id } }] };
  }

  return {
    count: () => client.thesisAlert.count({ where }),
    page: async ({ after, limit }) =>
      client.thesisAlert.findMany({
        where: { ...where, ...(after !== null && (await olderThan(after))) },
        orderBy: [{ metAt: 'desc' }, { id: 'desc' }],
        take: limit,
      }),
  };
}
