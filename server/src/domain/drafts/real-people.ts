const listOf = (text: string) => text.trim().split(/\s*,\s*/u);

/** Those whom a market post is likeliest to imitate, and whose surname alone means them. */
const KNOWN_BY_SURNAME = listOf(`
  Warren Buffett, Donald Trump, Michael Burry, Charlie Munger, Elon Musk, Jim Cramer, Ray Dalio,
  Bill Ackman, Carl Icahn, George Soros, Stanley Druckenmiller, Jamie Dimon, Jerome Powell,
  Janet Yellen, Christine Lagarde, Alan Greenspan, Ben Bernanke, Jeff Bezos, Mark Zuckerberg,
  Satya Nadella, Sundar Pichai, Sam Altman, Peter Thiel, Michael Saylor, Chamath Palihapitiya,
  Nassim Taleb, Nouriel Roubini, Jack Bogle, Robert Kiyosaki, Joe Biden, Barack Obama,
  Nancy Pelosi, Vladimir Putin, Narendra Modi, Oprah Winfrey, David Attenborough, Dave Portnoy`);
/** Their surnames are everyday words, or common. */
const KNOWN_IN_FULL = listOf(`
  Cathie Wood, Peter Lynch, Howard Marks, Benjamin Graham, Bill Gates, Steve Jobs, Tim Cook,
  Jensen Huang, Lisa Su, Larry Fink, Ken Griffin, Mark Cuban, Masayoshi Son, Xi Jinping,
  Kamala Harris, Bernie Sanders, Taylor Swift, Kanye West, Snoop Dogg, Gordon Ramsay, Suze Orman`);
const NICKNAMES = new Map([
  ['Oracle of Omaha', 'Warren Buffett'],
  ['Sage of Omaha', 'Warren Buffett'],
  ['Warren Buffet', 'Warren Buffett'],
  ['The Donald', 'Donald Trump'],
  ['Elon', 'Elon Musk'],
  ['Oprah', 'Oprah Winfrey'],
]);

export const WELL_KNOWN = [...KNOWN_BY_SURNAME, ...KNOWN_IN_FULL];

const GIVEN_NAMES = new Set([
  ...WELL_KNOWN.map((name) => name.split(' ')[0]),
  ...listOf(`
    Adam, Alex, Andrew, Angela, Anna, Anne, Anthony, Barbara, Bob, Brian, Charles, Chris, Daniel,
    Edward, Elizabeth, Emma, Eric, Gary, Greg, Henry, Hillary, James, Jane, Jason, Jennifer,
    Jeremy, Jessica, John, Jordan, Karen, Kevin, Kim, Laura, Linda, Margaret, Maria, Martin, Mary,
    Matt, Michelle, Mike, Mohamed, Patrick, Paul, Richard, Ronald, Ryan, Sarah, Scott, Stephen,
    Susan, Thomas, Tom, Tony, William, Winston`),
]);

const CAPITALISED = String.raw`\p{Lu}[\p{Ll}’'-]+(?:\p{Lu}\p{Ll}+)?`;
const TWO_NAMES = new RegExp(
  `(?=(?<!\\p{L})(${CAPITALISED}) (?:\\p{Lu}\\. )?(${CAPITALISED}))`,
  'gu',
);
const IMITATED = new RegExp(
  String.raw`\b(?:(?:[Ss]tyle|[Vv]oice|[Mm]anner|[Pp]arody|[Ii]mpression) of|[Ii]mitat\w+|[Ii]mpersonat\w+|[Mm]imic\w*|[Pp]retends? to be) (?!The |Wall Street)(${CAPITALISED} ${CAPITALISED})`,
  'u',
);

export function surnameOf(person: string): string {
  return person.split(' ').at(-1) ?? person;
}

const SPELLINGS = [
  ...WELL_KNOWN.map((person) => [person, person] as const),
  ...NICKNAMES,
  ...KNOWN_BY_SURNAME.map((person) => [surnameOf(person), person] as const),
].map(([spelling, person]) => ({
  person,
  // In lower case, "trump" and "musk" are ordinary words.
  pattern: new RegExp(`\\b(?!trump\\b|musk\\b)(?:${anyCase(spelling)})(?:ian|esque)?\\b`, 'u'),
}));

function anyCase(words: string): string {
  return words.replaceAll(
    /\p{L}/gu,
    (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`,
  );
}

/**
 * The person whom a text names: a well-known one, one whom it says to imitate, or a common given
 * name with a surname. It errs towards finding one, since a needless label does little harm.
 */
export function personNamedIn(written: string): string | null {
  const text = written
    .normalize('NFKC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/[\s_]+/gu, ' ');
  const known = SPELLINGS.find(({ pattern }) => pattern.test(text))?.person;
  const pair = [...text.matchAll(TWO_NAMES)].find(([, given]) => GIVEN_NAMES.has(given));
  const name = known ?? IMITATED.exec(text)?.[1] ?? pair?.slice(1).join(' ');
  return name?.replace(/[’']s$/u, '') ?? null;
}
