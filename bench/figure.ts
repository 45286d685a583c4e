/** One measured line of a benchmark. */
export interface Figure {
  label: string;
  hits: number;
  total: number;
  /** A share of the total. A figure with no target is only reported. */
  target?: { atMost: number } | { atLeast: number };
}

export function shareOf<Item>(
  label: string,
  items: readonly Item[],
  isHit: (item: Item) => boolean,
  target?: Figure['target'],
): Figure {
  return { label, hits: items.filter(isHit).length, total: items.length, target };
}

/** A target with nothing measured against it is missed. */
export function isMissed({ hits, total, target }: Figure): boolean {
  if (!target) return false;
  const share = hits / total;
  return !('atMost' in target ? share <= target.atMost : share >= target.atLeast);
}

export function figureLine(figure: Figure): string {
  const { hits, label, target, total } = figure;
  const share = total === 0 ? '-' : `${((100 * hits) / total).toFixed(2)} %`;
  const measured = `  ${label.padEnd(50)}${share.padStart(9)}  ${`${hits} of ${total}`.padEnd(16)}`;
  if (!target) return measured.trimEnd();
  const [bound, limit] =
    'atMost' in target ? ['at most', target.atMost] : ['at least', target.atLeast];
  return `${measured}${bound} ${Math.round(100 * limit)} %: ${isMissed(figure) ? 'MISSED' : 'met'}`;
}
