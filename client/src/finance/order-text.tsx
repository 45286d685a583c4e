import type { OrderPreviewInput } from '../api/generated.ts';
import { Quantity } from './numbers.tsx';
import { ORDER_SIDES } from './order-words.ts';

type Props = Pick<
  OrderPreviewInput,
  'symbol' | 'side' | 'quantity' | 'notional' | 'limitPrice' | 'stopPrice'
>;

/** "Buy 10 ACME.DEMO" or "Buy 500.00 USD of ACME.DEMO", in the colour of whatever holds it. */
export function OrderText({ symbol, side, quantity, notional, limitPrice, stopPrice }: Props) {
  const cents = !notional || !/\.\d{3}/.test(notional);
  return (
    <span>
      {ORDER_SIDES[side]} {quantity && <Quantity value={quantity} />}
      {notional && (
        <>
          <Quantity value={notional} decimals={cents ? 2 : undefined} suffix=" USD" /> of
        </>
      )}{' '}
      {symbol}
      {limitPrice && (
        <>
          , limit <Quantity value={limitPrice} />
        </>
      )}
      {stopPrice && (
        <>
          , stop <Quantity value={stopPrice} />
        </>
      )}
    </span>
  );
}
