import type { SightingFragment, ThesisReading, ThesisTriggerKind } from '../api/generated.ts';
import type { Look } from '../ui/tag.tsx';
import { formatDay, formatInstant } from './dates.ts';
import { Money, Quantity } from './numbers.tsx';

export const ALERT_LOOKS: Record<ThesisTriggerKind, Look> = {
  STOP: { label: 'Stop reached', tone: 'loss' },
  TARGET: { label: 'Target reached', tone: 'gain' },
  PRICE: { label: 'Price condition met', tone: 'orange' },
  RSI14: { label: 'RSI condition met', tone: 'orange' },
  MACD_HISTOGRAM: { label: 'MACD condition met', tone: 'orange' },
  DATE: { label: 'Date reached', tone: 'orange' },
  OTHER: { label: 'Condition met', tone: 'orange' },
};

const READINGS: Record<ThesisReading, string> = {
  OPEN: 'Opened at',
  LOW: 'Fell to',
  HIGH: 'Rose to',
  LATEST: 'Traded at',
  CLOSE: 'Closed at',
  CALENDAR: '',
};

const INDICATORS: Partial<Record<ThesisTriggerKind, string>> = {
  RSI14: 'RSI',
  MACD_HISTOGRAM: 'MACD histogram',
};

export const indicatorName = (kind: ThesisTriggerKind) => INDICATORS[kind];

/** A level or a value, in the unit of what its trigger watches. */
export function WatchedFigure(props: {
  kind: ThesisTriggerKind;
  value: `${number}` | null;
  currency: string;
}) {
  const { kind, value, currency } = props;
  if (INDICATORS[kind]) return <Quantity value={value && Number(Number(value).toPrecision(4))} />;
  return <Money value={value && { amount: value, currency }} />;
}

export function AlertSentence({ alert, currency }: { alert: SightingFragment; currency: string }) {
  const { trigger, value, level, reading } = alert;
  const { kind } = trigger;
  if (kind === 'DATE') return <>The manager wanted a fresh look.</>;
  const indicator = INDICATORS[kind];
  const side = trigger.comparison?.toLowerCase();
  const against = kind === 'STOP' || kind === 'TARGET' ? `with the ${kind.toLowerCase()} at` : side;
  return (
    <>
      {indicator ? `Momentum (the ${indicator}) closed at` : READINGS[reading]}{' '}
      <WatchedFigure kind={kind} value={value} currency={currency} />, {against}{' '}
      <WatchedFigure kind={kind} value={level} currency={currency} />
      {Number(level) !== Number(trigger.level) && ' after a split'}.
    </>
  );
}

/** A daily bar does not say when its high and low were. */
export function alertOrigin({ reading, metAt, date, source }: SightingFragment): string {
  if (reading === 'CALENDAR') return formatDay(date);
  const by = reading === 'LOW' || reading === 'HIGH' ? 'By ' : '';
  return [`${by}${formatInstant(metAt)}`, source].filter(Boolean).join(' · ');
}
