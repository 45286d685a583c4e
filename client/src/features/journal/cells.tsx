import { Text } from '@mantine/core';
import { Link, useMatch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { TradeTermsFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Money } from '../../finance/numbers.tsx';
import classes from './journal.module.css';
import { timeOf } from './trade-time.ts';

/** Opens a trade from anywhere on its row. In the journal, the list stays as it is behind it. */
export function TradeLink({ id, children }: { id: string; children: ReactNode }) {
  const inUrl = useMatch({ from: '/journal', shouldThrow: false })?.search;
  return (
    <Link
      to="/journal"
      search={{ ...inUrl, trade: id }}
      replace={inUrl?.trade !== undefined}
      resetScroll={!inUrl}
      preload={false}
      className={classes.rowLink}
    >
      {children}
    </Link>
  );
}

export function Aside({ children }: { children: ReactNode }) {
  return (
    <Text size="xs" c="dimmed" lineClamp={1} className={classes.aside}>
      {children}
    </Text>
  );
}

interface WhenProps {
  trade: Pick<TradeTermsFragment, 'tradeDate' | 'executedAt'>;
  timeZone: string;
}

export function When({ trade, timeZone }: WhenProps) {
  return (
    <span className={classes.when}>
      <span>{formatDay(trade.tradeDate)}</span> <span>{timeOf(trade, timeZone)}</span>
    </span>
  );
}

export function TradeResult({ trade }: { trade: TradeTermsFragment }) {
  if (!trade.pnl && trade.unmatchedQuantity !== '0')
    return (
      <Text span inherit c="dimmed" title="The trade that opened these shares is not on record">
        Unknown
      </Text>
    );
  return <Money value={trade.pnl} signed unknown="It closes no shares" />;
}

export const accountOf = ({ account }: { account: string | null }) => account ?? 'Paper';
