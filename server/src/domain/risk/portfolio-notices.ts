import type { Action, RiskFlag } from '../decisions/decision.ts';
import { formatMoney } from '../text/formats.ts';
import { heldElsewhere, holdsNone, valueIn, type OwnAccount, type Portfolio } from './portfolio.ts';

/** What the trader must know of the account before acting on the final call. */
export function portfolioNotices(action: Action, symbol: string, portfolio: Portfolio): RiskFlag[] {
  if (action !== 'HOLD' && portfolio.kind === 'UNAVAILABLE') {
    const gap =
      action === 'BUY'
        ? 'The BUY stands with exposure caps skipped'
        : `Whether ${heldElsewhere(portfolio, symbol) ? 'the paper account holds' : 'you hold'} ${symbol} is unknown`;
    const message = `${gap}: portfolio unavailable. No order can be placed until the account can be read. ${portfolio.reason}`;
    return [{ rule: 'PORTFOLIO_UNAVAILABLE', effect: 'NOTICE', message }];
  }
  if (action !== 'SELL' || portfolio.kind !== 'OWN' || !holdsNone(portfolio, symbol)) return [];
  const elsewhere = heldElsewhere(portfolio, symbol);
  if (elsewhere === null)
    return [{ rule: 'NOT_HELD', effect: 'NOTICE', message: avoidance(symbol, portfolio.account) }];
  const message = `${elsewhere} Candor sells only from the paper account, which has no ${symbol}, so there is no order.`;
  return [{ rule: 'HELD_ELSEWHERE', effect: 'NOTICE', message }];
}

function avoidance(symbol: string, { openBuys, currency }: OwnAccount): string {
  const advice = `You hold no ${symbol}, so there is nothing to sell: avoid it.`;
  const ordered = valueIn(openBuys, symbol);
  return ordered.isZero()
    ? advice
    : `${advice} Open buys may still spend ${formatMoney(ordered.toNumber(), currency)} on it.`;
}

/** Whether a decision is a SELL of something not held, which reads as "avoid". */
export function isAvoid({ riskFlags }: { riskFlags: readonly { rule: string }[] }): boolean {
  return riskFlags.some(({ rule }) => rule === 'NOT_HELD');
}
