import type { SymbolMarksQuery } from '../../api/generated.ts';
import { lookOfCall } from '../../finance/call.ts';
import type { Overlay, Pin } from '../../finance/chart-series.ts';
import { changeText, moneyText, sharesText } from '../../finance/numbers.tsx';

export interface FlaggedMove {
  date: string;
  change: number;
}

/** Flagged days, decisions and fills as pins, and each waiting limit or stop as a level. */
export function overlayOf(moves: FlaggedMove[], own: SymbolMarksQuery | undefined): Overlay {
  const flags = moves.map(({ date, change }): Pin => ({
    day: date,
    kind: 'MOVE',
    note: `Flagged: ${changeText(change)}`,
  }));
  const fills = (own?.trades.nodes ?? [])
    .toReversed()
    .map(({ tradeDate, side, quantity, price }): Pin => ({
      day: tradeDate,
      kind: side,
      note: `${side === 'BUY' ? 'Bought' : 'Sold'} ${sharesText(quantity)} at ${moneyText(price)}`,
    }));
  const calls = (own?.decisions.nodes ?? []).toReversed().map((decision): Pin => ({
    day: decision.priceDate,
    kind: 'DECISION',
    note: `Decision: ${lookOfCall(decision).label}`,
  }));
  const levels: Overlay['levels'] = [];
  for (const { side, type, limitPrice, stopPrice } of own?.orders.nodes ?? []) {
    const level = limitPrice ?? stopPrice;
    if (!level) continue;
    levels.push({
      label: `${side === 'BUY' ? 'Buy' : 'Sell'} ${type.toLowerCase()}`,
      price: Number(level.amount),
      token: side === 'BUY' ? 'accent' : 'orange',
    });
  }
  return { pins: [...flags, ...calls, ...fills], levels, fitBarsOnly: true };
}
