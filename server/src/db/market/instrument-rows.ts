import type { Instrument } from '../../domain/market/instrument.ts';
import type { Transaction } from '../database.ts';

export async function saveInstrument(
  transaction: Transaction,
  instrument: Instrument,
): Promise<void> {
  const { symbol, name, aliases, type, currency, timeZone, sector } = instrument;
  const columns = { name, aliases, type, currency, timeZone, sector };
  await transaction.instrument.upsert({
    where: { symbol },
    create: { symbol, ...columns },
    update: columns,
    select: { symbol: true },
  });
}
