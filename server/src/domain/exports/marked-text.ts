export const UNSUPPORTED_MARK = '(unsupported)';
export const UNSUPPORTED_LEGEND = `A figure followed by ${UNSUPPORTED_MARK} matches no fact that the run saw.`;

/** Where a figure that no fact supports ends, and in which of a result's texts. */
export interface UnsupportedFigure {
  field: string;
  end: number;
}

/** For places with no colour. By offset, since the same digits may be right elsewhere in the text. */
export function markedText(
  text: string,
  field: string,
  unsupported: readonly UnsupportedFigure[],
): string {
  return unsupported
    .filter((figure) => figure.field === field)
    .toSorted((one, other) => other.end - one.end)
    .reduce(
      (marked, { end }) => `${marked.slice(0, end)} ${UNSUPPORTED_MARK}${marked.slice(end)}`,
      text,
    );
}
