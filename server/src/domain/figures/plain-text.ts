const LOOKALIKES: [RegExp, (found: string) => string][] = [
  [/[A-Z]+/gu, (letters) => letters.toLowerCase()],
  // A thin or unbreakable space between groups of digits separates thousands.
  [/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/gu, () => ','],
  [/[\t\r\u00a0\u2000-\u200d\u202f\u2060\u3000*_`]/gu, () => ' '],
  [/[\u2010-\u2013\u2212]/gu, () => '-'],
  [/[‘’]/gu, () => "'"],
  [/[！-～]/gu, (wide) => wide.normalize('NFKC').toLowerCase()],
];

/** Lower case, with one kind of space and minus and no emphasis marks. Offsets do not move. */
export function plainText(text: string): string {
  return LOOKALIKES.reduce((plain, [pattern, swap]) => plain.replace(pattern, swap), text);
}
