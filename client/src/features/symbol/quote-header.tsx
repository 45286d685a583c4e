import { Box, Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TradedFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { SimulatedTag } from '../../finance/labels.tsx';
import { Change, Money } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Tag } from '../../ui/tag.tsx';

interface Props {
  instrument: TradedFragment;
  /** Why its source gave no quote. */
  failure: string | undefined;
  actions: ReactNode;
}

export function Quote({ instrument: { quote }, failure }: Omit<Props, 'actions'>) {
  const unknown = failure ?? 'Its source has no price';
  return (
    <Group gap="0 12px" align="baseline">
      <Text fz={28} fw={680} lh={1.25}>
        <Money value={quote?.price} unknown={unknown} />
      </Text>
      {quote && (
        <Text fw={600}>
          <Change value={quote.change} unknown="The close before is unknown" />
        </Text>
      )}
      {quote?.stale && <Tag tone="amber" label="Stale" />}
      <Text size="xs" c="dimmed">
        {quote ? `${formatInstant(quote.at)} · ${quote.source}` : unknown}
      </Text>
    </Group>
  );
}

/** The quote under its symbol, for a page that has another title. */
export function QuoteHeader({ instrument, failure, actions }: Props) {
  const { symbol, name, simulated } = instrument;
  return (
    <Box>
      <Group justify="space-between" align="flex-start" gap="xs" mb={4}>
        <Box miw={0}>
          <Group gap="xs">
            <Title order={2} fz="lg">
              <SymbolLink symbol={symbol} />
            </Title>
            <SimulatedTag simulated={simulated} />
          </Group>
          <Text size="sm" c="dimmed">
            {name}
          </Text>
        </Box>
        <Group gap={6}>
          {actions}
          <LinkButton variant="default" size="xs" to="/analyze" search={{ symbols: symbol }}>
            Analyze
          </LinkButton>
        </Group>
      </Group>
      <Quote instrument={instrument} failure={failure} />
    </Box>
  );
}
