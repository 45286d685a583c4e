import { setImmediate } from 'node:timers/promises';
import type { Scan } from '../../db/generated/prisma/client.ts';
import { ExpectedError, InvalidInputError, NotFoundError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { storyLeadOf } from '../../domain/moves/story.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import type { Desk } from '../desk.ts';
import { pricesFor, scanSymbol, type MeasureNeeds } from './scan-symbol.ts';

type Needs = MeasureNeeds & Pick<Desk, 'logger'>;

/** Few enough that a free source does not take a scan for an attack. */
const AT_ONCE = 4;
/** A stored move this recent is measured again even if its day now looks ordinary. */
const CORRECTED_WITHIN_MS = 14 * DAY_MS;
const UNEXPECTED = "Something unexpected went wrong. The server's log says more.";

/** Lists the work's failure with the scan, which goes on. */
export async function listingFailure(
  { prisma, logger }: Pick<Desk, 'prisma' | 'logger'>,
  { scanId, symbol }: { scanId: string; symbol: string },
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (err) {
    const expected = err instanceof ExpectedError;
    if (!expected) logger.error({ err }, `Cannot scan ${symbol}`);
    const data = { scanId, symbol, message: expected ? err.message : UNEXPECTED };
    await prisma.scanFailure.createMany({ data, skipDuplicates: true });
  }
}

/**
 * Goes through the symbols in order, from where an interrupted attempt had got to, and yields how
 * many are done. Each market's benchmark is measured too, since its day is the market's story.
 */
export async function* measureSymbols(needs: Needs, scan: Scan): AsyncGenerator<number> {
  const { prisma } = needs;
  const seen = new Set(scan.symbols);
  const lately = { gte: new Date(needs.clock.now() - CORRECTED_WITHIN_MS) };
  const stored = await prisma.move.findMany({
    where: { isAnomaly: true, OR: [{ unfinished: true }, { date: scan.date ?? lately }] },
    select: { symbol: true, date: true, unfinished: true },
  });
  const instruments = await prisma.instrument.findMany({ select: { symbol: true } });
  const listed = new Set(instruments.map(({ symbol }) => symbol));

  async function measure(symbol: string): Promise<Instrument | null> {
    const history = await pricesFor(needs, scan, symbol);
    if (!history) return null;
    const { instrument } = history;
    await scanSymbol(
      needs,
      scan,
      history,
      stored.filter((move) => move.symbol === instrument.symbol),
    );
    // The schedule reads each symbol's hours from here, and an import stores none.
    if (!listed.has(instrument.symbol))
      await prisma.instrument.createMany({ data: instrument, skipDuplicates: true });
    return instrument;
  }

  async function measureLead(instrument: Instrument): Promise<void> {
    const symbol = storyLeadOf(instrument);
    if (symbol === null || seen.has(symbol)) return;
    seen.add(symbol);
    await listingFailure(needs, { scanId: scan.id, symbol }, async () => {
      // Nobody asked for it, so only an outage is worth listing, and not a day that it lacks.
      await measure(symbol).catch((error: unknown) => {
        if (!(error instanceof InvalidInputError)) throw error;
      });
    });
  }

  for (let done = scan.scanned; done < scan.symbols.length;) {
    const batch = scan.symbols.slice(done, done + AT_ONCE);
    await Promise.all(
      batch.map((symbol) =>
        listingFailure(needs, { scanId: scan.id, symbol }, async () => {
          const instrument = await measure(symbol);
          if (!instrument) throw new NotFoundError(`No source knows the symbol ${symbol}.`);
          await measureLead(instrument);
        }),
      ),
    );
    done += batch.length;
    yield done;
    await setImmediate();
  }
}
