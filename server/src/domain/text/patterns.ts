/** A pattern that matches just this text. */
export function literal(text: string): string {
  return text.replaceAll(/[$()*+.?[\\\]^{|}]/gu, String.raw`\$&`);
}

/** The alternatives in a list of patterns that is written with commas. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/,\s+/u).join('|')})`;
}
