import type { Instrument } from '../market/instrument.ts';
import type { Fact, FactTopic, FactUnit } from './fact.ts';

export type FactOrigin = Pick<Fact, 'source' | 'asOf' | 'stale'>;

/** A figure, or the reason why it is unknown. */
export type Figure = number | { unknown: string };

/**
 * Why a topic has nothing for its analyst: its source failed, answered with nothing, or cannot say
 * what was known at a past time.
 */
export interface Gap {
  topic: FactTopic;
  status: 'FAILED' | 'NO_DATA' | 'UNKNOWABLE';
  reason: string;
}

export interface Findings {
  facts: Fact[];
  gap: Gap | null;
}

/** The source of a fact that says why no source gave it. */
export const NO_SOURCE = 'No source';

/** Undoing a split leaves noise in the last digits, which could tip a figure's rounding. */
const SIGNIFICANT_DIGITS = 12;

export function noData(topic: FactTopic, reason: string, facts: Fact[] = []): Findings {
  return { facts, gap: { topic, status: 'NO_DATA', reason } };
}

/** Writes facts that share a topic, a source and a time. */
export function factWriter(topic: FactTopic, origin: FactOrigin) {
  const blank = { topic, value: null, currency: null, text: null, url: null, ...origin };

  function figure(key: string, label: string, unit: FactUnit, value: Figure): Fact {
    const fact = { ...blank, key, label, unit };
    if (typeof value !== 'number') return { ...fact, text: value.unknown };
    if (!Number.isFinite(value)) return { ...fact, text: 'Not defined for these values' };
    return { ...fact, value: Number(value.toPrecision(SIGNIFICANT_DIGITS)) };
  }

  function money(key: string, label: string, currency: string, value: Figure): Fact {
    return { ...figure(key, label, 'MONEY', value), currency };
  }

  /** An index is quoted in points, and everything else in its currency. */
  function price(key: string, label: string, instrument: Instrument, value: Figure): Fact {
    return instrument.type === 'INDEX'
      ? figure(key, label, 'NUMBER', value)
      : money(key, label, instrument.currency, value);
  }

  function text(key: string, label: string, words: string, url: string | null = null): Fact {
    return { ...blank, key, label, unit: 'TEXT', text: words, url };
  }

  return { figure, money, price, text };
}
