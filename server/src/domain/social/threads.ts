import type { Instrument } from '../market/instrument.ts';
import { isAboutCompany } from '../news/company-mention.ts';
import { storedText } from '../text/outside-text.ts';

/** What a web search found. It has no date and no author. */
export interface SearchHit {
  url: string;
  title: string;
  snippet: string;
}

export interface Thread {
  site: string;
  url: string;
  text: string;
}

/** Each `thread` captures the post's id. Other paths are a community's, a user's or a symbol's page. */
const SITES = [
  {
    name: 'Reddit',
    host: 'reddit.com',
    thread: /^(?:\/(?:r|u|user)\/[\w-]+)?\/comments\/([a-z\d]+)(?:\/|$)/i,
  },
  { name: 'StockTwits', host: 'stocktwits.com', thread: /^(?:\/[\w.-]+)?\/message\/(\d+)\/?$/ },
];

export const SOCIAL_HOSTS = SITES.map(({ host }) => host);

const MAX_URL_LENGTH = 500;
/** The most that is searched for the company's name, and kept. */
const MAX_TEXT_CHARACTERS = 600;

/** A coin is `BTC` to the crowd, and a foreign listing goes without its exchange. */
function cashtagOf({ symbol, type }: Instrument): string {
  const bare = type === 'CRYPTO' ? symbol.replace(/-[A-Z]+$/, '') : symbol.replace(/\.[A-Z]+$/, '');
  return `$${bare.replace('^', '')}`;
}

export function threadQuery(instrument: Instrument): string {
  const kind = instrument.type === 'EQUITY' ? ' stock' : '';
  return `${instrument.name} ${cashtagOf(instrument)}${kind} investor discussion`;
}

function placeOf(address: string) {
  const url = address.length <= MAX_URL_LENGTH ? URL.parse(address) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.port)
    return null;
  const site = SITES.find(({ host }) => `.${url.hostname}`.endsWith(`.${host}`));
  const id = site?.thread.exec(url.pathname)?.[1];
  if (!site || !id) return null;
  return { site: site.name, id: id.toLowerCase(), url: `https://${url.hostname}${url.pathname}` };
}

function textOf({ title, snippet }: SearchHit): string {
  const [head, body] = [title, snippet].map((part) => part.replaceAll(/\s+/g, ' ').trim());
  const whole = head && body && !body.includes(head) ? `${head} — ${body}` : body || head;
  return storedText(whole ?? '', MAX_TEXT_CHARACTERS);
}

/**
 * The hits that are posts on Reddit or StockTwits and name the instrument, each thread once. A
 * search engine's own filter is not relied on, and a short ticker matches ordinary words.
 */
export function threadsAmong(hits: readonly SearchHit[], instrument: Instrument): Thread[] {
  const threads = new Map<string, Thread>();
  for (const hit of hits) {
    const place = placeOf(hit.url);
    if (!place) continue;
    const { site, id, url } = place;
    const text = textOf(hit);
    if (!threads.has(`${site} ${id}`) && isAboutCompany(text, instrument))
      threads.set(`${site} ${id}`, { site, url, text });
  }
  return [...threads.values()];
}
