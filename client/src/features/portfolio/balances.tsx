import type { HoldingsFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Change, Money, Percent } from '../../finance/numbers.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './portfolio.module.css';
import { gainOf, returnOf, shareOf, totalOf } from './results.ts';

export function Balances({ account }: { account: HoldingsFragment }) {
  const { equity, cash, availableCash, exposure, positions, equityCurve } = account;
  const before = equityCurve.points.at(-2);
  const result = totalOf(positions.map(({ pnl }) => pnl));
  const cost = totalOf(positions.map((position) => position.cost));
  const stale = positions.some((position) => position.stale);
  const change = before && (
    <>
      <Change value={returnOf(before.equity, equity)} /> since {formatDay(before.date)}
    </>
  );
  const ofCost = positions.length > 0 && (
    <>
      <Change value={shareOf(result, cost)} /> of cost
    </>
  );
  return (
    <Panel title="Balances" untitled>
      <div className={classes.balances}>
        <Stats>
          <Stat
            label="Equity"
            hint={stale ? <Tag tone="amber" label="On stale prices" /> : 'Cash and positions'}
          >
            <Money value={equity} />
          </Stat>
          <Stat label="Latest change" hint={change}>
            <Money
              value={before && gainOf(before.equity, equity)}
              signed
              unknown="This is the account’s first day"
            />
          </Stat>
          <Stat label="Open result" hint={ofCost}>
            <Money
              value={positions.length > 0 ? result : null}
              signed
              unknown="No position is open"
            />
          </Stat>
          <Stat
            label="Invested"
            hint={
              <>
                <Percent value={exposure} decimals={1} /> of equity
              </>
            }
          >
            <Money value={totalOf(positions.map(({ value }) => value))} />
          </Stat>
          <Stat label="Cash" hint="Without margin">
            <Money value={cash} />
          </Stat>
          <Stat label="Available cash" hint="After open buys">
            <Money value={availableCash} />
          </Stat>
        </Stats>
      </div>
    </Panel>
  );
}
