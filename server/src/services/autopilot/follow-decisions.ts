import type { Decision } from '../../db/generated/prisma/client.ts';
import { readDecisionToOrder } from '../../db/orders/decision-to-order.ts';
import {
  inOrderingTurn,
  skipOfAdding,
  skipOfCall,
  type GatedCall,
} from '../../domain/autopilot/order-rules.ts';
import { offerOrder } from '../orders/offer-order.ts';
import type { Attempt, Settlement } from './attempt.ts';
import { pauseIfDue, readSessionAccount } from './inspect-account.ts';
import { readAutopilot } from './read-autopilot.ts';
import { settlementOf, skipped, submitOrder } from './submit-order.ts';

/** Gives what kept the decision from an order. Its size is the one that the trader would be offered. */
async function follow(
  attempt: Attempt,
  decision: Decision & GatedCall,
): Promise<Settlement | null> {
  const { desk } = attempt;
  const { id: decisionId, ownerId, symbol } = decision;
  const { minConfidence } = await readAutopilot(desk, desk.prisma, ownerId);
  const weak = skipOfCall(decision, minConfidence);
  if (weak) return skipped(weak);

  const account = await readSessionAccount(attempt);
  await pauseIfDue(attempt, account);
  const buys = decision.finalAction === 'BUY';
  const adding = buys && skipOfAdding(account, symbol);
  if (adding) return skipped(adding);
  const toOrder = await readDecisionToOrder(desk.prisma, ownerId, decisionId);
  const offer = await offerOrder(desk, { ownerId, decision: toOrder }, async () => account);
  const { side, notional, quantity, note } = offer;
  if (side === null) return skipped({ skip: 'NOTHING_TO_ORDER', message: note ?? '' });
  return submitOrder(attempt, {
    symbol,
    order: { side, notional, quantity },
    decisionId,
    message: note,
    stopped: false,
    objection: async (_client, standing) => (buys ? skipOfAdding(standing, symbol) : null),
  });
}

/** Settles each candidate that is left. Only the decisions of a run that completed are followed. */
export async function followDecisions(attempt: Attempt, runId: string): Promise<void> {
  const { status, decisions, failures } = await attempt.desk.prisma.run.findUniqueOrThrow({
    where: { id: runId },
    include: {
      decisions: {
        orderBy: { symbol: 'asc' },
        include: { riskFlags: { where: { effect: 'OVERRIDE' }, orderBy: { rank: 'asc' } } },
      },
      failures: true,
    },
  });
  const left = await attempt.unsettledSymbols();
  const calls = decisions
    .filter(({ symbol }) => status === 'COMPLETED' && left.includes(symbol))
    .map((call) => ({ ...call, overrides: call.riskFlags.map(({ message }) => message) }));
  for (const symbol of left) {
    if (calls.some((call) => call.symbol === symbol)) continue;
    const cause = failures.find((failure) => (failure.symbol ?? symbol) === symbol)?.message;
    const message = cause ? `Its analysis failed. ${cause}` : 'Its analysis did not finish.';
    await attempt.settle(symbol, { outcome: 'FAILED', message });
  }
  for (const decision of inOrderingTurn(calls)) {
    const obstacle = await follow(attempt, decision).catch(settlementOf);
    if (obstacle) await attempt.settle(decision.symbol, obstacle);
  }
}
