import type { ReactNode } from 'react';
import type { EffectFragment } from '../../api/generated.ts';
import { Money, Percent, Shares } from '../../finance/numbers.tsx';
import classes from './review.module.css';

const ROWS: [string, (account: EffectFragment) => ReactNode][] = [
  ['Cash', ({ cash }) => <Money value={cash} />],
  ['Shares', ({ positionQuantity }) => <Shares value={positionQuantity} />],
  ['Position', ({ positionValue }) => <Money value={positionValue} />],
  ['Share of equity', ({ positionWeight }) => <Percent value={positionWeight} />],
  ['Invested in all', ({ exposure }) => <Percent value={exposure} />],
];

export function AccountEffect({ before, after }: Record<'before' | 'after', EffectFragment>) {
  return (
    <table className={classes.effect} aria-label="Your account before and after">
      <thead>
        <tr>
          <th scope="col">Your account</th>
          <th scope="col">Before</th>
          <th scope="col">After</th>
        </tr>
      </thead>
      <tbody>
        {ROWS.map(([name, show]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{show(before)}</td>
            <td>{show(after)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
