import type { OrderPreviewInput } from '../../api/generated.ts';
import { Notice } from '../../ui/notice.tsx';

/** A level on the wrong side of the price is most often a slip. */
export function LevelNotice({
  terms,
  price,
}: {
  terms: OrderPreviewInput;
  price: string | undefined;
}) {
  const { side, limitPrice, stopPrice } = terms;
  const level = limitPrice ?? stopPrice;
  if (!level || price === undefined) return null;
  const waitsForFall = (side === 'BUY') === !!limitPrice;
  const gap = Number(price) - Number(level);
  if (waitsForFall ? gap >= 0 : gap <= 0) return null;
  return (
    <Notice
      kind="caution"
      title={`The price is already ${waitsForFall ? 'below' : 'above'} your ${limitPrice ? 'limit' : 'stop'}`}
    >
      It would {side === 'BUY' ? 'buy' : 'sell'} at the next price, without waiting for your level.
    </Notice>
  );
}
