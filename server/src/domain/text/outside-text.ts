/** The address if it is http or https. Any other scheme, such as `javascript:`, gives null. */
export function webUrl(text: string | null | undefined): string | null {
  if (!text || !URL.canParse(text)) return null;
  const url = new URL(text);
  return url.protocol === 'https:' || url.protocol === 'http:' ? url.href : null;
}

/** Postgres refuses a NUL, a terminal obeys an escape, and a no-break space hides a name. */
export function oneLine(text: string): string {
  return text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .replace(/\p{Cs}/gu, '\uFFFD');
}

/** Postgres refuses NUL and lone surrogates, and a vendor's text can hold either. */
export function storable(text: string): string {
  return text.replaceAll('\0', '').replaceAll(/\p{Surrogate}/gu, '\uFFFD');
}

/** Outside text, bounded, and without the NUL and half characters that Postgres cannot store. */
export function storedText(text: string, maxCharacters: number): string {
  const characters = Array.from(
    text
      .replaceAll(/\p{Cs}/gu, '')
      .replaceAll('\0', '')
      .trim(),
  );
  const kept = characters.slice(0, maxCharacters).join('');
  return characters.length > maxCharacters ? `${kept}…` : kept;
}

/** Nothing of it would show. */
export function isBlank(text: string): boolean {
  return !/[^\s\p{Default_Ignorable_Code_Point}]/u.test(text);
}
