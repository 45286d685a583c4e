import { IANAZone } from 'luxon';
import { addDays, instantOf, type Day } from '../../domain/time/day.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS, type Instant } from '../../domain/time/instant.ts';
import { MAX_MOMENT_LENGTH, momentParts } from '../tables/date-spellings.ts';
import { rememberedByText } from './remembered-by-text.ts';

/** A zone's name, or minutes east of UTC. */
export type Zone = string | number;

const ZONE_WORDS = new Map<string, Zone>([
  ...Object.entries({ UTC: 0, GMT: 0, BST: 1, CET: 1, CEST: 2, MEZ: 1, MESZ: 2, EET: 2, EEST: 3 })
    .concat(Object.entries({ EST: -5, EDT: -4, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7 }))
    .concat(Object.entries({ HKT: 8, SGT: 8, JST: 9, KST: 9, AEST: 10, AEDT: 11 }))
    .map(([word, hours]) => [word, hours * 60] as const),
  ['ET', 'America/New_York'],
  ['CT', 'America/Chicago'],
  ['PT', 'America/Los_Angeles'],
]);

/** Each stands for several zones, so it states none. */
const VAGUE_ZONE = /^(?:CST|IST|AST)$/i;

export function zoneIn(word: string): Zone | null {
  if (word.includes('/')) return IANAZone.create(word).isValid ? word : null;
  return ZONE_WORDS.get(word.toUpperCase()) ?? null;
}

export interface WrittenMoment {
  /** Empty for a time alone. */
  date: string;
  clockMs: number | null;
  zone: Zone | null;
}

const clockOf = (ms: number) => new Date(ms).toISOString().slice(11, -1);

const RESPELLINGS: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
  [/^.* as of /i, () => ''],
  [/[\u00A0\u202F]| +(?:at|-) +/g, () => ' '],
  [/\b([ap])\.m\.?/i, (_, half) => `${half}m`],
  [/(?<=:\d\d:\d\d),(?=\d+)/, () => '.'],
  // Interactive Brokers writes 20240105;093015, or the time alone.
  [/(^|[; T])(\d\d?)(\d\d)(\d\d)(?=Z?$| [a-z])/i, (_, __, h, m, s) => ` ${h}:${m}:${s}`],
  [/;/, () => ' '],
];

function respelled(text: string, isTime: boolean): string {
  if (/^\d{4}-\d\d-\d\d(?:[ T]\d\d:[\d:.]+Z?)?$/.test(text)) return text;
  if (/^1\d{9}(?:\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, '0'))).toISOString();
  // A spreadsheet that has lost a format shows days, with the time as their fraction.
  const [, days, fraction] = /^([2-5]\d{4}|0)[.,](\d+)$/.exec(text) ?? [];
  if (days !== undefined) {
    const seconds = Math.round((Number(`0.${fraction}`) * DAY_MS) / SECOND_MS);
    return `${days === '0' ? '' : days} ${clockOf(Math.min(seconds * SECOND_MS, DAY_MS - 1))}`;
  }
  // Or it has taken 20240105 for a number, and given it groups or decimals.
  const compact = /^(19|20)[,.\s']?(\d{3})[,.\s']?(\d{3})(?:[.,]0+)?$/.exec(text);
  if (compact) return compact.slice(1).join('');
  if (!isTime && /^\d+$/.test(text)) return text;
  const spoken = isTime && /^(\d\d?)(?:[.h]([0-5]\d)|(?= ?[ap]m))( ?[ap]m)?$/i.exec(text);
  if (spoken) return `${spoken[1]}:${spoken[2] ?? '00'}${spoken[3] ?? ''}`;
  return RESPELLINGS.reduce((now, [from, to]) => now.replace(from, to), text);
}

/** The date as text, the time and any zone; null for what cannot be a moment. */
export function writtenMomentIn(given: string, isTime = false): WrittenMoment | null {
  if (given.length > MAX_MOMENT_LENGTH) return null;
  const text = respelled(given, isTime);
  const [suffix = '', word = ''] = / \(?([a-z]{2,4}|[a-z]+\/[a-z_/]+)\)?$/i.exec(text) ?? [];
  const named = zoneIn(word);
  const hasZone = named !== null || VAGUE_ZONE.test(word);
  const parts = momentParts(hasZone ? text.slice(0, -suffix.length) : text);
  return parts && { date: parts.date, clockMs: parts.clockMs, zone: parts.offsetMinutes ?? named };
}

export interface WallTime {
  day: Day;
  clockMs: number;
  /** Null where the file states none. */
  zone: Zone | null;
}

/** Asks the slow zone database once for each day, and for each time only when the clocks change. */
export function wallClock(usualZone: string): (time: WallTime) => Instant {
  const steadyStart = rememberedByText((key) => {
    const [day = '', zone = ''] = key.split(' ');
    const start = instantOf(day, '00:00', zone);
    return instantOf(addDays(day, 1), '00:00', zone) - start === DAY_MS ? start : null;
  });
  return ({ day, clockMs, zone: stated }) => {
    const zone = stated ?? usualZone;
    if (typeof zone === 'number') return Date.parse(day) + clockMs - zone * MINUTE_MS;
    const start = steadyStart(`${day} ${zone}`);
    return start === null ? instantOf(day, clockOf(clockMs), zone) : start + clockMs;
  };
}
