import type { ReactNode } from 'react';
import type { AmountFragment } from '../../api/generated.ts';
import { Money, Percent, Quantity } from '../../finance/numbers.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Panel } from '../../ui/panel.tsx';
import { colorOf } from '../../ui/theme.ts';
import { amountIn } from './amounts.tsx';
import classes from './habits.module.css';

interface ResultGroup {
  key: string;
  label: ReactNode;
  count: number;
  winRate: number;
  pnl: AmountFragment[];
}

interface Props {
  /** Completes "By …". */
  by: string;
  hint: string;
  /** Why there can be no groups. */
  empty?: string;
  groups: ResultGroup[];
  currency: string;
}

/** A table whose results are also drawn: losses to the left of a line, and gains to its right. */
export function ResultBars({ by, hint, empty, groups, currency }: Props) {
  const results = groups.map(({ pnl }) => Number(amountIn(pnl, currency)?.amount ?? 0));
  const low = Math.min(0, ...results);
  const span = Math.max(0, ...results) - low || 1;
  const share = (length: number) => `${(100 * length) / span}%`;
  return (
    <Panel title={`By ${by}`} hint={hint}>
      {groups.length === 0 ? (
        <Nothing>{empty}</Nothing>
      ) : (
        <table className={classes.bars} aria-label={`Results by ${by}`}>
          <thead>
            <tr>
              <th scope="col">{by}</th>
              <th scope="col">Exits</th>
              <th scope="col">Won</th>
              <th scope="col">Result</th>
            </tr>
          </thead>
          <tbody>
            {groups.map(({ key, label, count, winRate, pnl }, index) => {
              const result = results[index] ?? 0;
              return (
                <tr key={key}>
                  <th scope="row">{label}</th>
                  <td>
                    <Quantity value={count} />
                  </td>
                  <td>
                    <Percent value={winRate} decimals={0} />
                  </td>
                  <td>
                    <Money value={amountIn(pnl, currency)} signed unknown={`None in ${currency}`} />
                    <div className={classes.track} aria-hidden>
                      <span
                        style={{
                          left: share(Math.min(result, 0) - low),
                          width: share(Math.abs(result)),
                          background: colorOf(result < 0 ? 'loss' : 'gain'),
                        }}
                      />
                      <i style={{ left: share(-low) }} />
                    </div>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
