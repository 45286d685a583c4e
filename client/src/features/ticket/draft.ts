import type { OrderPreviewInput, OrderType, Side, TimeInForce } from '../../api/generated.ts';
import { typedFigure } from '../../finance/typed-figure.ts';

/** The ticket as it is being typed. */
export interface Draft {
  type: OrderType;
  unit: 'quantity' | 'notional';
  size: string;
  /** The limit or the stop price. */
  level: string;
  timeInForce: TimeInForce;
}

export const BLANK: Draft = {
  type: 'MARKET',
  unit: 'quantity',
  size: '',
  level: '',
  timeInForce: 'DAY',
};

/** Null unless it is a number above zero. */
export function figureIn(typed: string): `${number}` | null {
  const figure = typedFigure(typed);
  return figure === '0' || figure?.startsWith('-') ? null : figure;
}

/** Null until the draft is a whole order. */
export function termsOf(symbol: string, side: Side, draft: Draft): OrderPreviewInput | null {
  const { type, unit, timeInForce } = draft;
  const size = figureIn(draft.size);
  const level = figureIn(draft.level);
  if (size === null || (type !== 'MARKET' && level === null)) return null;
  return {
    symbol,
    side,
    type,
    timeInForce,
    quantity: unit === 'quantity' ? size : null,
    notional: unit === 'notional' ? size : null,
    limitPrice: type === 'LIMIT' ? level : null,
    stopPrice: type === 'STOP' ? level : null,
  };
}
