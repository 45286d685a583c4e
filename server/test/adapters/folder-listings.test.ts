import { expect, it, onTestFinished } from 'vitest';
import { benchmarkOf } from '../../src/domain/market/benchmarks.ts';
import { folderMarket } from '../support/explain-run.ts';
import { writeFolder } from '../support/market-folder.ts';

async function marketWith(symbols: string[], rows = '') {
  const prices = symbols.map(
    (symbol) => [`prices/${symbol}.csv`, 'date,close\n2024-06-07,21'] as const,
  );
  const listed = { 'instruments.csv': `symbol,currency,timezone\n${rows}` };
  const folder = await writeFolder({ ...Object.fromEntries(prices), ...listed });
  onTestFinished(() => folder.remove());
  return folderMarket(folder.directory);
}

it.each([
  ['1234.T', '', 'EQUITY JPY Asia/Tokyo ^N225'],
  ['ZVX.DE', 'ZVX.DE,EUR,', 'EQUITY EUR Europe/Berlin ^GDAXI'],
  ['ZVX.L', 'ZVX.L,USD,', 'EQUITY USD Europe/London ^FTSE'],
  ['ZVX.QQ', 'ZVX.QQ,QAR,Asia/Qatar', 'EQUITY QAR Asia/Qatar none'],
  ['ETH-EUR', '', 'CRYPTO EUR UTC BTC-USD'],
  ['^FTSE', '', 'INDEX GBP Europe/London none'],
  ['000001.SS', '', 'INDEX CNY Asia/Shanghai none'],
  ['TNX', 'TNX,,', 'INDEX USD America/New_York none'],
  ['EURJPY=X', '', 'CURRENCY JPY Europe/London none'],
  ['ZVX-B', '', 'EQUITY USD America/New_York SPY'],
])('reads %s with the row "%s" as %s', async (symbol, row, terms) => {
  const instrument = (await (await marketWith([symbol], row)).history(symbol))?.value.instrument;
  const benchmark = instrument && benchmarkOf(instrument);
  const found = [instrument?.type, instrument?.currency, instrument?.timeZone, benchmark ?? 'none'];
  expect(found.join(' ')).toBe(terms);
});

it.each([
  ['ZVX.L', '', /instruments\.csv.+GBp.+GBP/u],
  ['ZVX.JO', 'ZVX.JO,,', /instruments\.csv.+ZAc.+ZAR/u],
  ['ZVX.QQ', '', /currency and timezone in instruments\.csv/u],
])('says what to add for %s, and still serves the rest', async (symbol, row, advice) => {
  const market = await marketWith([symbol, 'ZETA'], row);
  await expect(market.history(symbol)).rejects.toThrow(advice);
  expect(await market.search(symbol)).toMatchObject([{ symbol }]);
  expect(await market.history('ZETA')).not.toBeNull();
});
