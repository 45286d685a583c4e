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
