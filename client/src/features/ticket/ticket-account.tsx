import { Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { useTicketAccountQuery, type ListingFragment } from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { Destination } from '../../finance/destination.tsx';
import { Money, Quantity } from '../../finance/numbers.tsx';
import { usePriceTick } from '../../finance/price-tick.ts';
import classes from './ticket.module.css';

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
          <Group justify="space-between" gap={4}>
            <Text size="sm" c="dimmed">
              Cash to spend
            </Text>
            <Money value={account?.availableCash} unknown={unknown} />
          </Group>
          <Group justify="space-between" gap={4}>
            <Text size="sm" c="dimmed">
              Shares
            </Text>
            {held && Number(held.availableQuantity) > 0 && (
              <Button
                variant="default"
                size="compact-xs"
                h={24}
                mr="auto"
                ml={4}
                onClick={() => onSellAll(held.availableQuantity)}
              >
                Sell all…
              </Button>
            )}
            <Quantity value={account && (held?.quantity ?? 0)} unknown={unknown} />
          </Group>
        </>
      ) : (
        <Skeleton height={48} aria-busy />
      )}
      {held && (
        <Group justify="space-between" gap={4}>
          <Text size="sm" c="dimmed">
            Open result
          </Text>
          <Money value={held.pnl} signed />
        </Group>
      )}
      {held && held.availableQuantity !== held.quantity && (
        <Text size="xs" c="dimmed">
          Open sells and stops leave <Quantity value={held.availableQuantity} /> free to sell.
        </Text>
      )}
    </Stack>
  );
}
