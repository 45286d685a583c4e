import type { Fact } from '../../domain/facts/fact.ts';
import { writtenFigure } from '../../domain/facts/fact-reading.ts';
import { factWriter, type FactOrigin } from '../../domain/facts/fact-writer.ts';
import type { Money } from '../../domain/money/money.ts';
import { formatNumber, plural } from '../../domain/text/formats.ts';
import { storedText } from '../../domain/text/outside-text.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { quotedWithin } from '../prompts/token-bound.ts';

/** One thing that the coach can say, with what backs it. Both engines work from these. */
export interface Note {
  text: string;
  facts: Fact[];
  tradeIds: string[];
  /** Set where it spells out one trade. */
  trade?: { security: string; day: Day };
}

/** The source of a fact that only shows that the trader wrote something. */
export const OWN_WORDS = 'Your own words';

const QUOTED_TOKENS = 70;
const FACT_CHARACTERS = 600;
const MAX_CURRENCIES = 4;

/** Each way to write a figure also keeps it as a fact, so a note has none that is unchecked. */
export function noteWriter(asOf: Instant, origin: Partial<FactOrigin> = {}) {
  const from = { source: 'Your trades', asOf, stale: false, ...origin };
  const write = factWriter('TRADER', from);
  const facts: Fact[] = [];
  function keep(fact: Fact): string {
    facts.push(fact);
    return writtenFigure(fact) ?? 'unknown';
  }
  const money = (label: string, { amount, currency }: Money) =>
    keep(write.money(label, label, currency, Number(amount)));
  /** Prose of Candor's own, whose figures were worked out elsewhere. */
  function sentence(label: string, text: string, source = from.source): string {
    keep({ ...write.text(label, label, storedText(text, FACT_CHARACTERS)), source });
    return text;
  }
  const number = (label: string, value: number | string) =>
    keep(write.figure(label, label, 'NUMBER', Number(value)));

  return {
    money,
    number,
    sentence,
    /** With its noun, as in `3 exits`. */
    count: (label: string, count: number, noun: string) =>
      `${number(label, count)} ${plural(count, noun)}`,
    shares(label: string, quantity: string) {
      number(label, quantity);
      return `${formatNumber(Number(quantity), 8)} ${plural(Number(quantity), 'share')}`;
    },
    percent: (label: string, fraction: number) =>
      keep(write.figure(label, label, 'FRACTION', fraction)),
    amounts(label: string, amounts: readonly Money[]) {
      const written = amounts.slice(0, MAX_CURRENCIES).map((amount) => money(label, amount));
      if (amounts.length > MAX_CURRENCIES) written.push('more in other currencies');
      return written.join(' and ');
    },
    /** The trader's or a vendor's text. */
    quote: (label: string, text: string, source: string, tokens = QUOTED_TOKENS) =>
      quotedWithin(sentence(label, text, source), tokens),
    done: (text: string, trades: readonly { id: string }[] = []): Note => ({
      text,
      facts,
      tradeIds: trades.map(({ id }) => id),
    }),
  };
}

export type NoteWriter = ReturnType<typeof noteWriter>;

export const plainNote = (text: string): Note => ({ text, facts: [], tradeIds: [] });
