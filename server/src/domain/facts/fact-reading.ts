import { Decimal } from 'decimal.js';
import { clamp } from '../numbers/clamp.ts';
import { formatChange, formatMoney, formatNumber, formatPercent } from '../text/formats.ts';
import type { Fact, FactTopic, FactUnit } from './fact.ts';

/** Past this, a figure is float noise. */
const MOST_DECIMALS = 10;

export function factOf(facts: readonly Fact[], key: string): Fact | undefined {
  return facts.find((fact) => fact.key === key);
}

/** Null where the figure is unknown, or was not gathered. */
export function valueOf(facts: readonly Fact[], key: string): number | null {
  return factOf(facts, key)?.value ?? null;
}

export function factsAbout(facts: readonly Fact[], topics: readonly FactTopic[]): Fact[] {
  return facts.filter((fact) => topics.includes(fact.topic));
}

/** A figure near zero, such as a cheap coin's MACD, keeps a digit and so its sign. */
function decimalsOf(size: number): number {
  if (size >= 10) return 2;
  return size === 0 ? 0 : clamp(-Math.floor(Math.log10(size)), 3, MOST_DECIMALS);
}

const FORMATS: Record<FactUnit, (value: number, currency: string) => string> = {
  MONEY: formatMoney,
  CHANGE: formatChange,
  // A level that was quoted with three decimals, as a yield of 4.275% is, keeps them.
  FRACTION: (value) => formatPercent(value, new Decimal(value).decimalPlaces() === 5 ? 3 : 2),
  NUMBER: (value) => formatNumber(value, decimalsOf(Math.abs(value))),
  TEXT: String,
};

/** The figure as both engines quote it; null where the fact has none. */
export function writtenFigure(fact: Fact | undefined): string | null {
  if (!fact || fact.value === null) return null;
  return FORMATS[fact.unit](fact.value, fact.currency ?? '');
}
