import { Group, UnstyledButton } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import type { CitedTradeFragment } from '../api/generated.ts';
import { formatDay } from './dates.ts';

const AT_FIRST = 2;

/** The trades behind a warning, newest first, each a link into the journal. */
export function CitedTrades({ trades }: { trades: readonly CitedTradeFragment[] }) {
  const [all, setAll] = useState(false);
  if (trades.length === 0) return null;
  return (
    <Group gap="4px 12px" mt={6} fz="xs">
      {(all ? trades : trades.slice(0, AT_FIRST)).map(({ id, symbol, isin, tradeDate }) => (
        <Link key={id} to="/journal" search={{ trade: id }} style={{ paddingBlock: 2 }}>
          {symbol ?? isin}, {formatDay(tradeDate)}
        </Link>
      ))}
      {trades.length > AT_FIRST && (
        <UnstyledButton
          fz="xs"
          py={2}
          td="underline"
          aria-expanded={all}
          onClick={() => setAll(!all)}
        >
          {all ? 'Fewer' : `${trades.length - AT_FIRST} more`}
        </UnstyledButton>
      )}
    </Group>
  );
}
