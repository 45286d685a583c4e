import type { ReactNode } from 'react';
import type { RecordGainFragment, RecordMeanFragment } from '../../api/generated.ts';
import { Change, changeText, Percent, Quantity, quantityText, Unknown } from '../numbers.tsx';
import classes from './record.module.css';
import { LEANS } from './words.ts';

export const Note = ({ children }: { children: ReactNode }) => (
  <span className={classes.note}>{children}</span>
);

function Range({ of, text }: { of: RecordMeanFragment; text: (value: number) => string }) {
  const { interval } = of;
  return (
    <Note>{interval ? `${text(interval.low)} to ${text(interval.high)}` : 'no interval'}</Note>
  );
}

/** A figure that cannot be below 0. */
export function Rate({ of, decimals = 0 }: { of: RecordMeanFragment; decimals?: number }) {
  return (
    <>
      <Percent value={of.value} decimals={decimals} />
      <Range of={of} text={(value) => `${quantityText(Math.max(value, 0) * 100, decimals)}%`} />
    </>
  );
}

export function Gain({ of, judged }: { of: RecordGainFragment; judged?: boolean }) {
  return (
    <>
      <Change value={of.value} />
      <Range of={of} text={changeText} />
      {judged && <Note>{LEANS[of.lean]}</Note>}
    </>
  );
}

export function Brier({ of }: { of: RecordMeanFragment | null }) {
  if (!of) return <Unknown reason="It states no confidence" />;
  return (
    <>
      <Quantity value={of.value} decimals={3} />
      <Range of={of} text={(value) => quantityText(Math.min(Math.max(value, 0), 1), 3)} />
    </>
  );
}
