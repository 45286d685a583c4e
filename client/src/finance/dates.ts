const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

const DAY_PARTS = { year: 'numeric', month: 'short', day: 'numeric' } as const;
const dayFormat = new Intl.DateTimeFormat('en-US', { ...DAY_PARTS, timeZone: 'UTC' });
const instantFormat = new Intl.DateTimeFormat('en-US', {
  ...DAY_PARTS,
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
  timeZoneName: 'short',
});

/** A trading day is the same date wherever the reader is. */
export const formatDay = (day: string) => dayFormat.format(new Date(day));

/** A sentence from the server, with its days written as the screens write them. */
export const withDays = (sentence: string) => sentence.replaceAll(/\d{4}-\d\d-\d\d/g, formatDay);

/** In the reader's zone, which it names. */
export const formatInstant = (instant: string) => instantFormat.format(new Date(instant));

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const isWeekend = (day: string) => new Date(day).getUTCDay() % 6 === 0;

/** How old something was at `asOf`, which for a replay is not today. */
export function formatAge(instant: string, asOf: string): string {
  const ageMs = Date.parse(asOf) - Date.parse(instant);
  if (ageMs < MINUTE_MS) return 'current';
  if (ageMs < HOUR_MS) return `${Math.floor(ageMs / MINUTE_MS)} min old`;
  if (ageMs < 2 * DAY_MS) return `${Math.floor(ageMs / HOUR_MS)} h old`;
  return `${Math.round(ageMs / DAY_MS)} days old`;
}

export function formatDuration(from: string, to: string): string {
  const durationMs = Math.max(0, Date.parse(to) - Date.parse(from));
  return durationMs < 1000 ? `${durationMs} ms` : `${(durationMs / 1000).toFixed(1)} s`;
}

/** How long something was held, in its largest unit or two. */
export function formatSpan(spanMs: number): string {
  if (spanMs < MINUTE_MS) return `${Math.round(spanMs / 1000)} s`;
  const minutes = Math.round(spanMs / MINUTE_MS);
  if (minutes < 60) return `${minutes} min`;
  if (spanMs < DAY_MS) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  const days = Number((spanMs / DAY_MS).toFixed(1));
  return days === 1 ? '1 day' : `${days.toLocaleString('en-US')} days`;
}

export const zoneName = (timeZone: string) => timeZone.replaceAll('_', ' ');

/** For a select. The API also takes aliases that the browser does not list, so `current` is added. */
export const zoneChoices = (current = 'UTC') =>
  [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), current])].map((value) => ({
    value,
    label: zoneName(value),
  }));
