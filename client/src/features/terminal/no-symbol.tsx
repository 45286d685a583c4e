import { Stack, Text } from '@mantine/core';
import { IconChartCandle, IconZoomQuestion } from '@tabler/icons-react';
import { useDesk } from '../../api/desk.ts';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Destination } from '../../finance/destination.tsx';

const STARTERS = ['ACME.DEMO', 'NIMB.DEMO', 'VOLM.DEMO'];

/** In place of the chart, before a symbol is chosen or when nothing knows the one that was. */
export function NoSymbol({ unknown }: { unknown?: string }) {
  const starters = STARTERS.map((symbol) => (
    <LinkButton key={symbol} variant="default" size="xs" to="/terminal" search={{ symbol }}>
      {symbol}
    </LinkButton>
  ));
  return (
    <Panel title="Chart" untitled>
      <Empty
        icon={unknown ? IconZoomQuestion : IconChartCandle}
        title={unknown ? `No source knows ${unknown}` : 'Choose a symbol to trade'}
        action={starters}
      >
        {unknown ? 'Check its spelling, or search by name.' : 'Search by symbol or name.'} These
        demo companies trade around the clock, so an order fills at once.
      </Empty>
    </Panel>
  );
}

/** In place of the ticket: the accounts that an order could go to. */
export function NoTicket() {
  const { marketSource } = useDesk();
  return (
    <Panel title="Where orders go">
      <Stack gap={6}>
        <Destination simulated />
        <Text size="sm" c="dimmed" mb="sm">
          For the fictional companies whose symbols end in .DEMO.
        </Text>
        <Destination simulated={false} />
        <Text size="sm" c="dimmed">
          {marketSource === null
            ? 'For real symbols, once this desk has a source of their prices.'
            : `For every other symbol, also with paper money. Prices: ${marketSource}.`}
        </Text>
      </Stack>
    </Panel>
  );
}
