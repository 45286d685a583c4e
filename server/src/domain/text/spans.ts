/** By UTF-16 offsets; `end` is just after it. */
export interface Span {
  start: number;
  end: number;
}

export function spanOf({ index, 0: found }: RegExpExecArray): Span {
  return { start: index, end: index + found.length };
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

/** The sentence up to that offset, as far back as `reach` characters. */
export function sentenceBefore(text: string, at: number, reach: number): string {
  return (
    text
      .slice(Math.max(0, at - reach), at)
      .split(/[.!?]\s|\n/u)
      .at(-1) ?? ''
  );
}
