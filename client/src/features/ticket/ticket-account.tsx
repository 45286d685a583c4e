import { Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { type ReactNode } from 'react';
import { useTicketAccountQuery, type ListingFragment } from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { Destination } from '../../finance/destination.tsx';
import { Money, Shares } from '../../finance/numbers.tsx';
import { usePriceTick } from '../../finance/price-tick.ts';
import classes from './ticket.module.css';

function Line({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Group gap="0 8px">
      <Text size="sm" c="dimmed" mr="auto">
        {label}
      </Text>
      {children}
    </Group>
  );
}

interface Props {
  instrument: ListingFragment;
  onSellAll: (quantity: string) => void;
}

/** Where the order goes, and what that account has to buy with or to sell. */
export function TicketAccount({ instrument: { symbol, simulated }, onSellAll }: Props) {
  const [{ data, error }] = useTradingRefresh(
    useTicketAccountQuery({ variables: { simulated } }),
    usePriceTick(),
  );
  const account = data?.account;
  const held = account?.positions.find((position) => position.symbol === symbol);
  const unknown = 'The account cannot be read';
  return (
    <Stack gap={4} className={classes.box}>
      <Destination simulated={simulated} />
      {data || error ? (
        <>
          <Line label="Cash to spend">
            <Money value={account?.availableCash} unknown={unknown} />
          </Line>
          <Line label="Shares held">
            {held && Number(held.availableQuantity) > 0 && (
              <Button
                variant="default"
                size="compact-xs"
                h={24}
                title="Fills in the ticket, and sends nothing"
                onClick={() => onSellAll(held.availableQuantity)}
              >
                Sell all
              </Button>
            )}
            <Shares value={account && (held?.quantity ?? 0)} unknown={unknown} />
          </Line>
        </>
      ) : (
        <Skeleton height={48} aria-busy />
      )}
      {held && (
        <Line label="Open result">
          <Money value={held.pnl} signed />
        </Line>
      )}
      {held && held.availableQuantity !== held.quantity && (
        <Text size="xs" c="dimmed">
          Open sells and stops leave <Shares value={held.availableQuantity} /> free to sell.
        </Text>
      )}
    </Stack>
  );
}
