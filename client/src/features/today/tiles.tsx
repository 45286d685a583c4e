import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';
import type { TodayQuery } from '../../api/generated.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import classes from './today.module.css';
import type { HeldMoves } from './use-held-moves.ts';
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
  heldMoves: HeldMoves;
  /** The autopilot's `Tile`. */
  children: ReactNode;
}

/** How much of each kind wants a look, each leading to its list. */
export function Tiles({ today: { thesisAlerts, orders, calls }, heldMoves, children }: Props) {
  const { unchecked, withoutCard } = heldMoves;
  const listedHere = withoutCard.length > 0;
  const recently = `In the last ${useRecentDays()} days`;
  const [order] = orders.nodes;
  return (
    <ul className={classes.tiles} aria-label="What needs attention">
      <Tile
        // The moves that have no card yet are listed only here.
        to={listedHere ? '/' : '/newsletter'}
        search={listedHere ? {} : { section: 'HOLDINGS' }}
        hash={listedHere ? 'held-moves' : undefined}
        label="Moves in what you hold"
        // None found is no comfort where nothing could be measured.
        hint={
          unchecked.length > 0 ? `${counted(unchecked.length, 'symbol')} not checked` : recently
        }
        {...counting(heldMoves.total)}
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
        hint={recently}
        {...counting(calls.totalCount)}
      />
      {children}
    </ul>
  );
}
