/** Postgres refuses NUL and lone surrogates, and a vendor's text can hold either. */
export function storable(text: string): string {
  return text.replaceAll('\0', '').replaceAll(/\p{Surrogate}/gu, '\uFFFD');
}
