import { PLATFORM_NAMES, type Platform } from '../drafts/draft.ts';
import { UNSUPPORTED_MARK } from '../exports/marked-text.ts';
import { isSimulated } from '../market/instrument.ts';
import { Exact, writeExact, writeMoney } from '../money/exact.ts';
import type { EvidenceStrength, MeasuredMove } from '../moves/move.ts';
import { formatChange, formatNumber } from '../text/formats.ts';
import type { DayRange } from '../time/day-range.ts';
import { addDays, mondayOf, type Day } from '../time/day.ts';
import { SECTIONS, type Headline, type Section } from './card.ts';
import type { PositionEffect } from './stakes.ts';

// What an issue says, as plain text. Each format escapes it and lays it out.

export type IssuePeriod = 'DAY' | 'WEEK';

export interface IssueCard {
  section: Section;
  move: MeasuredMove;
  strength: EvidenceStrength | null;
  headline: Headline;
  summary: string;
  closes: number[];
  movers: { symbol: string; change: number }[];
  positions: PositionEffect[];
  coaching: string[];
  takes: { voice: string; platform: Platform; content: string }[];
}

export interface Issue {
  title: string;
  cards: IssueCard[];
  leftOut: number;
}

const SECTION_TITLES: Record<Section, string> = {
  HOLDINGS: 'Your holdings',
  WATCHLIST: 'Your watchlist',
  OTHER: 'Other moves',
};
const STRENGTHS: Record<EvidenceStrength, string> = {
  STRONG: 'Strong evidence',
  MODERATE: 'Moderate evidence',
  WEAK: 'Weak evidence',
};

export function daysOf(period: IssuePeriod, day: Day): DayRange {
  const from = period === 'DAY' ? day : mondayOf(day);
  return { from, to: period === 'DAY' ? day : addDays(from, 6) };
}

export function titleOf({ from, to }: DayRange): string {
  return `Your Candor newsletter, ${from === to ? from : `${from} to ${to}`}`;
}

export function sectionsOf({ cards }: Issue) {
  return SECTIONS.map((section) => ({
    title: SECTION_TITLES[section],
    cards: cards.filter((card) => card.section === section),
  })).filter((section) => section.cards.length > 0);
}

export function factsLine({ move: { instrument, statistics }, strength }: IssueCard): string {
  const { date, gapSince, priceZScore, unfinished } = statistics;
  return [
    instrument.name,
    gapSince === null ? date : `${gapSince} to ${date}`,
    unfinished && 'Still trading',
    strength === null ? 'No evidence' : STRENGTHS[strength],
    `z-score ${priceZScore === null ? 'unknown' : formatNumber(priceZScore)}`,
    isSimulated(instrument.symbol) && 'Simulated market',
  ]
    .filter((part) => part !== false)
    .join(' · ');
}

export const moversLine = ({ movers }: IssueCard) =>
  `Biggest movers: ${movers.map(({ symbol, change }) => `${symbol} ${formatChange(change)}`).join(', ')}`;

function sharesText(shares: string): string {
  const exact = new Exact(shares);
  if (exact.isZero()) return 'no shares';
  const size = `${writeExact(exact.abs())} ${exact.abs().eq(1) ? 'share' : 'shares'}`;
  return exact.isNegative() ? `${size} short` : size;
}

export function positionLine(position: PositionEffect): string {
  const { symbol, account, sharesBefore, sharesAfter, traded, effect } = position;
  const held = traded
    ? `${sharesText(sharesBefore)} before your trades and ${sharesText(sharesAfter)} after`
    : sharesText(sharesAfter);
  const amount = effect
    ? `${new Exact(effect.amount).gt(0) ? '+' : ''}${writeMoney(effect.amount, effect.currency)}`
    : 'unknown, with no price in its currency';
  const where = account === null ? 'Paper account' : `${account} (journal)`;
  return `${where}, ${symbol}, ${held}: ${amount}`;
}

export const takeTitle = ({ voice, platform }: IssueCard['takes'][number]) =>
  `${voice}, for ${PLATFORM_NAMES[platform]}`;

export function notesOf({ cards, leftOut }: Issue): string[] {
  const prose = cards.flatMap(({ summary, coaching }) => [summary, ...coaching]);
  return [
    cards.length === 0 && 'No unusual move is on record for this time.',
    leftOut > 0 && `This file is full, and leaves out the last ${leftOut} of the moves.`,
    prose.some((text) => text.includes(UNSUPPORTED_MARK)) &&
      `A figure followed by ${UNSUPPORTED_MARK} matches no known fact.`,
    cards.some(({ section }) => section !== 'OTHER') &&
      'This file tells what you hold or watch. Think before you pass it on.',
    'This is not investment advice.',
  ].filter((note) => note !== false);
}
