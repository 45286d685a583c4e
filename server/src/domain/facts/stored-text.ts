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
