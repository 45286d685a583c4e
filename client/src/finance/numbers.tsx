import type { AmountFragment } from '../api/generated.ts';
import classes from './numbers.module.css';

/** A decimal string is formatted as it is, without becoming a float. */
type Figure = number | `${number}`;

interface Props<Value> {
  value: Value | null | undefined;
  /** Why there is no value. */
  unknown?: string;
}

/** US digits whatever the browser's language, to match the figures in the agents' prose. */
function format(value: Figure, options: Intl.NumberFormatOptions): string {
  return new Intl.NumberFormat('en-US', { signDisplay: 'negative', ...options })
    .format(value)
    .replace('-', '−');
}

export function Unknown({ reason = 'Unknown' }: { reason?: string }) {
  return (
    <span className={classes.unknown} title={reason}>
      <span aria-hidden>—</span>
      <span className={classes.reason}>{reason}</span>
    </span>
  );
}

/** The colour follows the sign as written, so a figure that rounds to zero has none. */
function Written(props: { text: string; signed?: boolean; unit?: string; title?: string }) {
  const { text, signed, unit, title } = props;
  return (
    <span
      className={classes.number}
      title={title}
      data-sign={signed ? /^[+−]/.exec(text)?.[0] : undefined}
    >
      {text}
      {unit && <span className={classes.unit}> {unit}</span>}
    </span>
  );
}

/** Cents; below 1, four significant digits, so that a cheap coin is not 0.00. */
function moneyDigits(size: number, compact: boolean): Intl.NumberFormatOptions {
  if (compact && size >= 1e6) return { notation: 'compact', maximumFractionDigits: 2 };
  const decimals = size > 0 && size < 1 ? Math.min(3 - Math.floor(Math.log10(size)), 20) : 2;
  return { minimumFractionDigits: 2, maximumFractionDigits: decimals };
}

export function Money({
  value,
  unknown,
  signed,
  compact = false,
}: Props<AmountFragment> & { signed?: boolean; compact?: boolean }) {
  if (!value) return <Unknown reason={unknown} />;
  const text = format(value.amount, {
    ...moneyDigits(Math.abs(Number(value.amount)), compact),
    signDisplay: signed ? 'exceptZero' : 'negative',
  });
  return <Written text={text} signed={signed} unit={value.currency} />;
}

/** For where no element can stand, such as a chart's note. */
export const moneyText = ({ amount, currency }: AmountFragment) =>
  `${format(amount, moneyDigits(Math.abs(Number(amount)), false))} ${currency}`;

/** A level, such as a win rate, given as a fraction. */
export function Percent({ value, unknown, decimals = 2 }: Props<Figure> & { decimals?: number }) {
  if (value === null || value === undefined) return <Unknown reason={unknown} />;
  return <Written text={format(value, { style: 'percent', maximumFractionDigits: decimals })} />;
}

export const changeText = (value: Figure) =>
  format(value, { style: 'percent', minimumFractionDigits: 2, signDisplay: 'exceptZero' });

/** A move, given as a fraction: always signed, so that its colour is never the only cue. */
export function Change({ value, unknown }: Props<Figure>) {
  if (value === null || value === undefined) return <Unknown reason={unknown} />;
  return <Written signed text={changeText(value)} />;
}

/** Shares have up to nine decimals. */
export const quantityText = (value: Figure, decimals?: number) =>
  format(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals ?? 9 });

/** With `decimals`, always that many, so that a column lines up. */
export function Quantity({
  value,
  unknown,
  decimals,
  suffix = '',
}: Props<Figure> & { decimals?: number; suffix?: string }) {
  if (value === null || value === undefined) return <Unknown reason={unknown} />;
  return <Written text={quantityText(value, decimals) + suffix} />;
}

/** An order by amount buys nine decimals of a share. A speck of a coin still keeps two digits. */
export const sharesText = (value: Figure) =>
  format(value, {
    maximumFractionDigits: 4,
    maximumSignificantDigits: 2,
    roundingPriority: 'morePrecision',
  });

/** Rounded, with the exact figure as its title. Terms that are being confirmed take `Quantity`. */
export function Shares({ value, unknown }: Props<Figure>) {
  if (value === null || value === undefined) return <Unknown reason={unknown} />;
  const [text, exact] = [sharesText(value), quantityText(value)];
  return <Written text={text} title={text === exact ? undefined : `Exactly ${exact}`} />;
}

/** A signed amount in at most six characters, for a day of a calendar. */
export const roundedChangeText = (value: number) =>
  format(value, {
    notation: 'compact',
    signDisplay: 'exceptZero',
    ...(Math.abs(value) < 1 ? { maximumFractionDigits: 2 } : { maximumSignificantDigits: 3 }),
  });
