import type { Span } from '../../text/spans.ts';

/** A global pattern, and what takes the place of each match. */
export type Rewrite = readonly [RegExp, (match: RegExpExecArray) => string];

export interface Rewritten {
  text: string;
  /** Where a part of `text` stood before any rewriting. */
  originOf(span: Span): Span;
}

/** Applies each rewrite in turn, and keeps the way back. */
export function rewritten(written: string, rewrites: readonly Rewrite[]): Rewritten {
  return rewrites.reduce<Rewritten>(
    (before, [pattern, swap]) => {
      const swaps: { from: Span; to: Span }[] = [];
      let text = '';
      let read = 0;
      for (const match of before.text.matchAll(pattern)) {
        text += before.text.slice(read, match.index);
        const start = text.length;
        text += swap(match);
        read = match.index + match[0].length;
        swaps.push({ from: { start: match.index, end: read }, to: { start, end: text.length } });
      }
      if (swaps.length === 0) return before;
      const sourceOf = (at: number): Span => {
        const last = swaps.findLast(({ to }) => to.start <= at);
        if (last && at < last.to.end) return last.from;
        const start = last ? at - last.to.end + last.from.end : at;
        return { start, end: start + 1 };
      };
      return {
        text: text + before.text.slice(read),
        originOf: ({ start, end }) =>
          before.originOf({ start: sourceOf(start).start, end: sourceOf(end - 1).end }),
      };
    },
    { text: written, originOf: ({ start, end }) => ({ start, end }) },
  );
}
