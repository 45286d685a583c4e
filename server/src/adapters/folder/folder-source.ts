import type { ListedSymbol } from '../../domain/discovery/survey.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { isCaretlessGauge } from '../../domain/market/benchmarks.ts';
import { fundamentalsFrom } from '../../domain/market/filings.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { bestMatches, searchRank } from '../../domain/market/search-rank.ts';
import { termsOf } from '../../domain/market/symbol-terms.ts';
import { suffixOf } from '../../domain/market/symbols.ts';
import type { Article } from '../../domain/news/article.ts';
import { matchingKeywords } from '../../domain/news/keyword-match.ts';
import type { MarketSource } from '../../ports/market-source.ts';
import {
  filingIn,
  parseActionsFile,
  parseEarningsFile,
  parseFilingsFile,
} from './company-files.ts';
import { folderHistory } from './folder-history.ts';
import { parseInstrumentsFile } from './instruments-file.ts';
import { listingOf, unlisted, type Entry } from './listing.ts';
import { FOLDER_NAME, parsedFiles, type SavedFile } from './parsed-files.ts';
import { parsePriceFile } from './price-file.ts';
import { fileOf, symbolFiles } from './symbol-files.ts';
import { parseNewsFile, parseSocialFile } from './text-files.ts';

/** `VIX.csv` is the file of `^VIX`, so either spelling leads to whichever of the two is listed. */
function entryOf(symbol: string, listings: Map<string, Entry> | null): Entry | null {
  const listed = listings?.get(symbol) ?? listings?.get(`^${symbol}`);
  if (listed) return listed;
  const caretless = symbol.startsWith('^') ? listings?.get(symbol.slice(1)) : undefined;
  if (caretless) return caretless.type === 'INDEX' ? caretless : null;
  return unlisted(isCaretlessGauge(symbol) ? `^${symbol}` : symbol);
}

/** Market data from the user's own files. docs/market-data.md gives the layout. */
export function createFolderSource(directory: string): MarketSource {
  function table<Value>(name: string, parse: (file: SavedFile) => Value) {
    const read = parsedFiles(directory, parse);
    return () => read(name);
  }

  function texts<Item>(subfolder: string, parse: (file: SavedFile, timeZone: string) => Item[]) {
    const list = symbolFiles(directory, subfolder, '.jsonl');
    const read = parsedFiles(directory, parse);
    return async ({ symbol, timeZone }: Pick<Instrument, 'symbol' | 'timeZone'>) => {
      const name = fileOf(await list(), symbol);
      return (name === undefined ? null : await read(name, timeZone)) ?? [];
    };
  }

  const listings = table('instruments.csv', parseInstrumentsFile);
  const actions = table('corporate_actions.csv', parseActionsFile);
  const earnings = table('earnings_dates.csv', parseEarningsFile);
  const filings = table('quarterly_filings.csv', parseFilingsFile);
  const listPrices = symbolFiles(directory, 'prices', '.csv');
  const listNews = symbolFiles(directory, 'news', '.jsonl');
  const headlines = texts('news', parseNewsFile);
  const readPrices = parsedFiles(directory, parsePriceFile);

  async function catalogue() {
    const [files, listed] = await Promise.all([listPrices(), listings()]);
    if (files) return { files, listed };
    throw new UnavailableError(
      `${FOLDER_NAME} is unavailable: MARKET_DATA_DIR must name a folder that holds prices/SYMBOL.csv.`,
    );
  }

  /** No market values: filings' share counts are not on the basis of the prices. */
  async function everySymbol(): Promise<ListedSymbol[]> {
    const { files, listed } = await catalogue();
    return [...files.keys()]
      .flatMap((symbol) => entryOf(symbol, listed) ?? [])
      .map(({ symbol, name, type }) => ({
        symbol,
        name,
        mayBeUsCompany: type === 'EQUITY' && suffixOf(symbol) === null,
        marketValue: null,
        glance: null,
      }));
  }

  return {
    name: FOLDER_NAME,
    lists: [{ name: 'prices', read: everySymbol }],
    async history(symbol) {
      const { files, listed } = await catalogue();
      const entry = entryOf(symbol, listed);
      const name = entry && (fileOf(files, entry.symbol) ?? files.get(symbol));
      if (!entry || !name) return null;
      const listing = listingOf(entry);
      const { instrument } = listing;
      const [prices, all] = await Promise.all([readPrices(name, instrument.timeZone), actions()]);
      if (!prices) return null;
      if (prices.bars.length === 0) {
        throw new UnavailableError(
          `${instrument.symbol} is unavailable from the ${FOLDER_NAME}: ${name} holds no prices.`,
        );
      }
      return folderHistory(prices, listing, all?.get(instrument.symbol) ?? []);
    },
    async search(query) {
      const { files, listed } = await catalogue();
      const matching = [...files.keys()]
        .flatMap((symbol) => entryOf(symbol, listed) ?? [])
        .filter((instrument) => searchRank(query, instrument) < Infinity);
      return bestMatches(query, matching).map(({ symbol, name, type }) => ({
        symbol,
        name,
        type,
        exchange: null,
      }));
    },
    async fundamentals({ symbol, timeZone, currency }, asOf) {
      const rows = (await filings())?.get(symbol) ?? [];
      const dated = rows.map((row) => filingIn(row, timeZone));
      return fundamentalsFrom(dated, asOf, currency);
    },
    earningsDates: async ({ symbol }) => (await earnings())?.get(symbol)?.toSorted() ?? [],
    headlines,
    async searchNews(keywords, signal) {
      const { listed } = await catalogue();
      const found: Article[][] = [];
      for (const symbol of (await listNews())?.keys() ?? []) {
        signal.throwIfAborted();
        const timeZone = entryOf(symbol, listed)?.timeZone ?? termsOf(symbol).timeZone ?? 'UTC';
        found.push(matchingKeywords(await headlines({ symbol, timeZone }), keywords, { symbol }));
      }
      return found.flat();
    },
    socialPosts: texts('social', parseSocialFile),
  };
}
