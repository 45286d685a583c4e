import { Decimal } from 'decimal.js';
import type { Action, Decision, Forecast, RiskFlag } from '../decisions/decision.ts';
import type { EarningsCalendar } from '../facts/earnings-facts.ts';
import type { Horizon } from '../forecast/horizon.ts';
import type { Money } from '../money/money.ts';
import { counted, formatChange } from '../text/formats.ts';
import { exitLevels } from './exits.ts';
import { EMPTY_ACCOUNT } from './exposure.ts';
import { holdsNone, type Portfolio } from './portfolio.ts';
import { portfolioNotices } from './portfolio-notices.ts';
import {
  buyLimits,
  loneBuyLimits,
  percent,
  sellLimits,
  type Exposure,
  type SizeLimit,
} from './size-limits.ts';

/** A size is a fraction of equity. A trade always has one, and a HOLD never does. */
export type Call =
  { action: 'HOLD'; size: null } | { action: Exclude<Action, 'HOLD'>; size: number };

export interface RiskInputs extends Omit<Exposure, 'account'> {
  portfolio: Portfolio;
  price: Money;
  /** Why the price may be out of date; null when it is current. */
  priceWarning: string | null;
  atr: number | null;
  forecast: Forecast | null;
  horizon: Horizon;
  earnings: EarningsCalendar;
}

export type GateResult = Pick<
  Decision,
  'finalAction' | 'finalSize' | 'stop' | 'target' | 'riskFlags'
>;

interface Ruling {
  call: Call;
  flags: RiskFlag[];
}

const HOLD: Call = { action: 'HOLD', size: null };

/** Can shrink a trade or turn it into a HOLD. It never starts, enlarges or reverses one. */
export function applyRiskGate(proposed: Call, inputs: RiskInputs): GateResult {
  const { call, flags } = opposedByForecast(proposed, inputs.forecast) ?? sized(proposed, inputs);
  return {
    finalAction: call.action,
    finalSize: call.size,
    ...exitLevels(call.action, inputs.price, inputs.atr, inputs.horizon.outlook),
    riskFlags: [
      ...flags,
      ...portfolioNotices(call.action, inputs.symbol, inputs.portfolio),
      ...notices(call.action, inputs),
    ],
  };
}

function opposedByForecast({ action }: Call, forecast: Forecast | null): Ruling | null {
  if (action === 'HOLD' || !forecast) return null;
  const { method, tradingDays, expectedReturn, noiseBand } = forecast;
  const against = action === 'BUY' ? -expectedReturn : expectedReturn;
  if (against <= noiseBand) return null;
  const span = counted(tradingDays, 'trading day');
  const subject = method.endsWith('trend') ? method : `${method} forecast`;
  const message = `${action} became HOLD: the ${subject} points to ${formatChange(expectedReturn)} over ${span}, against the trade and beyond the noise band of ±${percent(noiseBand)}.`;
  return { call: HOLD, flags: [{ rule: 'FORECAST_OPPOSES', effect: 'OVERRIDE', message }] };
}

function limitsOn(action: 'BUY' | 'SELL', inputs: RiskInputs): SizeLimit[] {
  const { portfolio, symbol } = inputs;
  if (portfolio.kind === 'UNAVAILABLE') return action === 'BUY' ? loneBuyLimits(inputs) : [];
  const account = portfolio.kind === 'OWN' ? portfolio.account : EMPTY_ACCOUNT;
  if (action === 'BUY') return buyLimits({ ...inputs, account });
  return holdsNone(portfolio, symbol) ? [] : sellLimits({ ...inputs, account });
}

function sized(call: Call, inputs: RiskInputs): Ruling {
  if (call.action === 'HOLD') return { call, flags: [] };
  const limits = limitsOn(call.action, inputs);
  const overrides = limits
    .filter(({ room }) => room.isZero())
    .map(({ rule, reason }): RiskFlag => ({
      rule,
      effect: 'OVERRIDE',
      message: `${call.action} became HOLD: ${reason}.`,
    }));
  if (overrides.length > 0) return { call: HOLD, flags: overrides };

  const flags: RiskFlag[] = [];
  let size = new Decimal(call.size);
  for (const { rule, room, reason } of limits) {
    if (room.gte(size)) continue;
    const message = `Size cut from ${percent(size)} to ${percent(room)} of equity: ${reason}.`;
    flags.push({ rule, effect: 'RESIZE', message });
    size = room;
  }
  return { call: { action: call.action, size: size.toNumber() }, flags };
}

function notices(action: Action, inputs: RiskInputs): RiskFlag[] {
  const { earnings, horizon, priceWarning, forecast, volatility, atr } = inputs;
  const due = earnings.next !== null && earnings.next <= horizon.endsOn;
  const trades = action !== 'HOLD';
  const candidates: [RiskFlag['rule'], string | null | false][] = [
    [
      'EARNINGS_DUE',
      due &&
        `Earnings are due on ${earnings.next}, inside the horizon, which ends on ${horizon.endsOn}. The price can jump past any stop.`,
    ],
    ['STALE_PRICE', priceWarning],
    [
      'MISSING_DATA',
      earnings.outage !== null && `Earnings dates were not checked: ${earnings.outage}`,
    ],
    [
      'MISSING_DATA',
      trades &&
        !forecast &&
        'The trade was not checked against a forecast: the history is too short for one.',
    ],
    [
      'MISSING_DATA',
      trades &&
        volatility === null &&
        'The size was not checked against volatility: the history is too short to measure it.',
    ],
    [
      'MISSING_DATA',
      trades && !atr && 'There is no stop or target: the history gives no average true range.',
    ],
  ];
  return candidates.flatMap(([rule, message]) =>
    message ? [{ rule, effect: 'NOTICE', message }] : [],
  );
}
