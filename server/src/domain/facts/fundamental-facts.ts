import type { FigureKey, Fundamentals } from '../market/fundamentals.ts';
import type { Instrument } from '../market/instrument.ts';
import type { Sourced } from '../market/sourced.ts';
import { dayOf, daysBetween } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { FactUnit } from './fact.ts';
import { factWriter, noData, type Figure, type Findings } from './fact-writer.ts';

interface FigureSpec {
  key: FigureKey;
  label: string;
  unit: FactUnit;
  /** Set for a ratio that misleads below zero, where it would read as low debt or a low price. */
  whenNegative?: string;
}

const NEGATIVE_EQUITY = 'Equity is negative';

const FIGURES: FigureSpec[] = [
  { key: 'revenue', label: 'Revenue', unit: 'MONEY' },
  { key: 'netIncome', label: 'Net income', unit: 'MONEY' },
  { key: 'operatingCashFlow', label: 'Operating cash flow', unit: 'MONEY' },
  { key: 'revenueGrowth', label: 'Revenue against a year earlier', unit: 'CHANGE' },
  { key: 'earningsGrowth', label: 'Earnings against a year earlier', unit: 'CHANGE' },
  { key: 'grossMargin', label: 'Gross margin', unit: 'FRACTION' },
  { key: 'operatingMargin', label: 'Operating margin', unit: 'FRACTION' },
  { key: 'netMargin', label: 'Net margin', unit: 'FRACTION' },
  { key: 'returnOnEquity', label: 'Return on equity, annualised', unit: 'FRACTION' },
  { key: 'debtToEquity', label: 'Debt over equity', unit: 'NUMBER', whenNegative: NEGATIVE_EQUITY },
  {
    key: 'liabilitiesToEquity',
    label: 'Liabilities over equity',
    unit: 'NUMBER',
    whenNegative: NEGATIVE_EQUITY,
  },
  {
    key: 'priceToEarnings',
    label: 'Trailing P/E',
    unit: 'NUMBER',
    whenNegative: 'The company made a loss',
  },
];

const PERIOD_NAMES: Record<Fundamentals['period'], string> = {
  QUARTER: 'The quarter',
  TRAILING_YEAR: 'The twelve months',
};

/** A quarter, and the extra weeks that an annual report takes: by then a newer filing is due. */
const FILING_STALE_AFTER_DAYS = 135;

export function fundamentalFindings(
  instrument: Instrument,
  { value: filing, source, fallback }: Sourced<Fundamentals | null>,
  asOf: Instant,
): Findings {
  if (!filing || filing.knownAt > asOf || FIGURES.every(({ key }) => filing[key] === null)) {
    const reason =
      instrument.type === 'EQUITY'
        ? `${source} has no company figures for ${instrument.symbol} that were public by then.`
        : `${instrument.symbol} is not a company, so it has no accounts to read.`;
    return noData('FUNDAMENTAL', reason);
  }
  const knownOn = dayOf(filing.knownAt, instrument.timeZone);
  const ageDays = daysBetween(knownOn, dayOf(asOf, instrument.timeZone));
  const stale = fallback || ageDays > FILING_STALE_AFTER_DAYS;
  const write = factWriter('FUNDAMENTAL', { source, asOf: filing.knownAt, stale });
  const period = `${PERIOD_NAMES[filing.period]} ${filing.periodEnd ? `to ${filing.periodEnd}` : 'last reported'}`;
  const since = filing.undated ? '' : `, known since ${knownOn}`;
  const age = filing.undated ? { unknown: 'The source gives no date of publication' } : ageDays;
  const facts = [
    write.text('filingPeriod', 'Period of these figures', period + since),
    write.figure('filingAgeDays', 'Age of these figures, in days', 'NUMBER', age),
    ...FIGURES.map((spec) => {
      const fact =
        spec.unit === 'MONEY'
          ? write.money(spec.key, spec.label, filing.currency, figureIn(filing, spec))
          : write.figure(spec.key, spec.label, spec.unit, figureIn(filing, spec));
      const { borrowed } = filing;
      return borrowed?.keys.includes(spec.key) ? { ...fact, source: borrowed.source } : fact;
    }),
  ];
  return { facts, gap: null };
}

function figureIn(filing: Fundamentals, { key, whenNegative }: FigureSpec): Figure {
  const value = filing[key];
  if (value === null) return { unknown: 'Not reported' };
  return value < 0 && whenNegative ? { unknown: whenNegative } : value;
}
