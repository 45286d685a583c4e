import type { OrderPreviewInput, OrderType, Side, TimeInForce } from '../../api/generated.ts';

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

/** A comma counts only between thousands: "1,5" may mean one and a half, and must not buy 15. */
const FIGURE = /^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?$/;

const isDecimal = (text: string): text is `${number}` => /^\d+(\.\d+)?$/.test(text);

/** In one spelling, and never through a float. Null unless it is a number above zero. */
export function figureIn(typed: string): `${number}` | null {
  const text = typed.trim();
  if (!FIGURE.test(text) || !/[1-9]/.test(text)) return null;
  const [whole = '', fraction = ''] = text.replaceAll(',', '').split('.');
  const decimal = [whole.replace(/^0+/, '') || '0', fraction.replace(/0+$/, '')]
    .filter(Boolean)
    .join('.');
  return isDecimal(decimal) ? decimal : null;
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
