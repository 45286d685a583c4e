import type { AmountFragment, EmotionalTag, Side } from '../api/generated.ts';
import type { Look } from '../ui/tag.tsx';

export const EMOTIONAL_TAGS: Record<EmotionalTag, Look> = {
  REVENGE_TRADE: { label: 'Revenge trade', tone: 'orange' },
  PANIC_SELL: { label: 'Panic sell', tone: 'loss' },
  FOMO_BUY: { label: 'FOMO buy', tone: 'violet' },
  DISCIPLINED: { label: 'Disciplined', tone: 'teal' },
};

/** Some files name a security only by its ISIN. */
export const securityOf = ({ symbol, isin }: { symbol: string | null; isin: string | null }) =>
  symbol ?? isin ?? '';

export function deedOf({
  side,
  short,
  pnl,
}: {
  side: Side;
  short: boolean;
  pnl: AmountFragment | null;
}): string {
  if (side === 'BUY') return pnl ? 'Covered' : 'Bought';
  return short ? 'Sold short' : 'Sold';
}
