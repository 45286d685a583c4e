import { clamp } from '@mantine/hooks';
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
  return interval && <Note>{`${text(interval.low)} to ${text(interval.high)}`}</Note>;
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

interface GainProps {
  of: RecordGainFragment;
  /** Says whether it could be luck. */
  judged?: boolean;
  /** It is the gap between two shares, which cannot pass 100% as a wide interval can. */
  ofShares?: boolean;
}

export function Gain({ of, judged, ofShares }: GainProps) {
  const text = (value: number) => changeText(ofShares ? clamp(value, -1, 1) : value);
  return (
    <>
      <Change value={of.value} />
      <Range of={of} text={text} />
      {judged && <Note>{LEANS[of.lean]}</Note>}
    </>
  );
}

export function Brier({ of }: { of: RecordMeanFragment | null }) {
  if (!of) return <Unknown reason="It states no confidence" />;
  return (
    <>
      <Quantity value={of.value} decimals={3} />
      <Range of={of} text={(value) => quantityText(clamp(value, 0, 1), 3)} />
    </>
  );
}
