import { instantFrom, toColumn } from '../../db/columns.ts';
import { raiseAlerts } from '../../db/theses/alert-rows.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { groupsOf } from '../../domain/lists/groups.ts';
import {
  latestPriceAt,
  missingClose,
  needsPrices,
  review,
  type Watched,
} from '../../domain/theses/review.ts';
import type { SeenPrices } from '../../domain/theses/sightings.ts';
import { DAY_MS, HOUR_MS, type Instant } from '../../domain/time/instant.ts';
import { paced } from '../../ports/pace.ts';
import type { Desk } from '../desk.ts';
import { readTheses, type Thesis, type ThesisNeeds } from './read-theses.ts';

type Needs = ThesisNeeds & Pick<Desk, 'market' | 'logger'>;

/** A year of bars leaves a younger decision enough before it for its indicators to settle. */
const RECENT_MS = 120 * DAY_MS;
const AFTER_FAULT_MS = HOUR_MS;

interface Look {
  prices: (SeenPrices & { source: string }) | null;
  problem: string | null;
}

const watchedOf = (thesis: Thesis): Watched => ({
  ...thesis,
  pricedAt: instantFrom(thesis.pricedAt),
  waiting: thesis.triggers.filter(
    ({ key }) => !thesis.alerts.some(({ triggerKey }) => triggerKey === key),
  ),
});

async function lookAt({ market, clock }: Needs, symbol: string, since: Instant): Promise<Look> {
  try {
    const recent = clock.now() - since < RECENT_MS;
    const answer = await (recent ? market.recentHistory(symbol) : market.history(symbol));
    if (!answer) return { prices: null, problem: `No source knows ${symbol} any more.` };
    const { value: history, source, fetchedAt, fallback } = answer;
    const now = clock.now();
    const prices = { history, source, takenAt: Math.min(history.takenAt ?? now, fetchedAt, now) };
    if (fallback) return { prices, problem: `${source} is not answering.` };
    const missing = missingClose(history.instrument, latestPriceAt(prices), now);
    return { prices, problem: missing && `${source} has no close for ${missing.day}.` };
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    return { prices: null, problem: error.message };
  }
}

async function settle(desk: Needs, thesis: Thesis, { prices, problem }: Look): Promise<void> {
  const { met, dueAt } = await paced(review(watchedOf(thesis), prices, desk.clock.now()));
  const { until, reason } = thesis.span;
  await desk.prisma.$transaction(async (transaction) => {
    // Its row lock also keeps the decision from being deleted under the alerts.
    const { count } = await transaction.thesisWatch.updateMany({
      where: { decisionId: thesis.decisionId, dueAt: { not: null } },
      data: {
        problem,
        dueAt: toColumn(dueAt),
        pricedAt: toColumn(prices && latestPriceAt(prices)) ?? undefined,
        ...(dueAt === null && { closedAt: toColumn(until), closeReason: reason }),
      },
    });
    if (count === 0) return;
    const alerts = met.map(({ trigger, sighting }) => ({
      ...sighting,
      triggerKey: trigger.key,
      source: sighting.value === null ? null : (prices?.source ?? null),
    }));
    await raiseAlerts(transaction, thesis, alerts);
  });
}

/** One request serves every trader's decisions on the symbol, and none is made if none needs it. */
async function checkSymbol(desk: Needs, symbol: string, theses: Thesis[]): Promise<void> {
  const priced = theses.filter((thesis) => needsPrices(watchedOf(thesis)));
  const none: Look = { prices: null, problem: null };
  const since = Math.min(...priced.map(({ asOf }) => asOf));
  const look = priced.length > 0 ? await lookAt(desk, symbol, since) : none;
  for (const thesis of theses) await settle(desk, thesis, priced.includes(thesis) ? look : none);
}

/** Looks at every decision that is due. Any number of processes may, at once. */
export async function checkTheses(desk: Needs, signal?: AbortSignal): Promise<void> {
  const { prisma, clock, practice } = desk;
  const due = { practiceId: practice?.id ?? null, dueAt: { lte: toColumn(clock.now()) } };
  const theses: Thesis[] = [];
  for (const { ownerId } of await prisma.thesisWatch.groupBy({ by: ['ownerId'], where: due }))
    theses.push(...(await readTheses(desk, ownerId, due)));
  for (const [symbol, alike] of groupsOf(theses, ({ instrument }) => instrument.symbol)) {
    if (signal?.aborted) return;
    await checkSymbol(desk, symbol, alike).catch(async (err: unknown) => {
      desk.logger.warn({ err }, `Cannot check the open decisions on ${symbol}`);
      await prisma.thesisWatch.updateMany({
        where: { ...due, decision: { symbol } },
        data: {
          dueAt: toColumn(clock.now() + AFTER_FAULT_MS),
          problem: 'The last check failed. The server’s log says why.',
        },
      });
    });
  }
}
