import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';
import type { TodayQuery } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import classes from './today.module.css';
import { useRecentDays } from './use-today.ts';

interface TileProps extends ComponentProps<'a'> {
  label: string;
  figure: ReactNode;
  hint: ReactNode;
  /** There is something here to look at. */
  wanting: boolean;
}

function AnchorTile({ label, figure, hint, wanting, ...anchor }: TileProps) {
  return (
    <li>
      <a {...anchor} className={classes.tile} data-wanting={wanting || undefined}>
        {label} <b>{figure}</b> <small>{hint}</small>
      </a>
    </li>
  );
}

export const Tile = createLink(AnchorTile);

const counting = (count: number | undefined) => ({
  figure: <Quantity value={count} unknown="Not known yet" />,
  wanting: Boolean(count),
});

interface Props {
  today: TodayQuery;
  heldMoves: number | undefined;
  /** The autopilot's `Tile`. */
  children: ReactNode;
}

/** How much of each kind wants a look, each leading to its page. */
export function Tiles({
  today: { thesisAlerts, orders, calls, scans },
  heldMoves,
  children,
}: Props) {
  const recentDays = useRecentDays();
  const [scan] = scans.nodes;
  const [order] = orders.nodes;
  return (
    <ul className={classes.tiles} aria-label="What needs attention">
      <Tile
        to="/newsletter"
        search={{ section: 'HOLDINGS' }}
        label="Moves in what you hold"
        // None found is no comfort unless something has looked.
        hint={scan ? `Last scan ${formatInstant(scan.asOf)}` : 'No scan has looked for any yet'}
        {...counting(heldMoves)}
      />
      <Tile
        to="/alerts"
        label="Conditions met"
        hint="Stops, targets and conditions"
        {...counting(thesisAlerts.totalCount)}
      />
      <Tile
        to="/portfolio"
        search={{ account: order && (order.instrument.simulated ? 'demo' : 'real') }}
        label="Open orders"
        hint="In both paper accounts"
        {...counting(orders.totalCount)}
      />
      <Tile
        to="/track-record"
        search={{ record: calls.nodes[0]?.record }}
        label="New grades"
        hint={`In the last ${recentDays} days`}
        {...counting(calls.totalCount)}
      />
      {children}
    </ul>
  );
}
