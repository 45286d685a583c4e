import { describe, expect, it } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import { benchmarkOf } from './benchmarks.ts';
import type { Instrument } from './instrument.ts';
import { sessionOf } from './sessions.ts';

const closeOf = (instrument: Instrument, day: string) =>
  new Date(sessionOf(instrument, day).closesAt).toISOString().slice(0, 16);

describe('an exchange', () => {
  it.each([
    ['NVDA', 'America/New_York', 'SPY', '21:00'],
    ['OCDO.L', 'Europe/London', '^FTSE', '16:30'],
    ['7203.T', 'Asia/Tokyo', '^N225', '06:30'],
    ['SAP.DE', 'Europe/Berlin', '^GDAXI', '16:30'],
    ['SAP.F', 'Europe/Berlin', '^GDAXI', '21:00'],
    ['SBIN.NS', 'Asia/Kolkata', '^NSEI', '10:00'],
    ['SBIN.BO', 'Asia/Calcutta', '^BSESN', '10:00'],
    ['000002.SZ', 'Asia/Shanghai', '399001.SZ', '07:00'],
    ['INFY', 'Asia/Kolkata', '^NSEI', '10:00'],
  ])('measures %s (%s) against %s, and closes at %s UTC', (symbol, timeZone, benchmark, time) => {
    const instrument = instrumentOf(symbol, { timeZone });
    expect(benchmarkOf(instrument)).toBe(benchmark);
    expect(closeOf(instrument, '2025-01-15')).toBe(`2025-01-15T${time}`);
  });

  it('closes an index in Chicago that afternoon, not at midnight', () => {
    const index = instrumentOf('^VIX', { type: 'INDEX', timeZone: 'America/Chicago' });
    expect(closeOf(index, '2025-01-15')).toBe('2025-01-15T21:15');
    expect(benchmarkOf(index)).toBeNull();
  });

  it('gives an unknown exchange the whole day and no benchmark', () => {
    const instrument = instrumentOf('FOO.ZZ', { timeZone: 'Atlantic/Reykjavik' });
    expect(closeOf(instrument, '2025-01-15')).toBe('2025-01-16T00:00');
    expect(benchmarkOf(instrument)).toBeNull();
  });

  it.each([
    ['2024-07-03', '17:00'],
    ['2024-11-29', '18:00'],
    ['2023-11-24', '18:00'],
    ['2024-12-24', '18:00'],
    ['2024-11-22', '21:00'],
    ['2018-11-30', '21:00'],
    ['2024-07-05', '20:00'],
  ])('closes New York on %s at %s UTC', (day, time) => {
    expect(closeOf(instrumentOf('NVDA'), day)).toBe(`${day}T${time}`);
  });
});
