import { Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import {
  useWarningHistoryQuery,
  type OrderWarningOutcome,
  type WarningHistoryQuery,
} from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { ORDER_SIDES } from '../../finance/order-words.ts';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';

const LATEST = 5;

const OUTCOMES: Record<OrderWarningOutcome, Look> = {
  OPEN: { label: 'Undecided', tone: 'neutral' },
  HEEDED: { label: 'Heeded', tone: 'gain' },
  OVERRIDDEN: { label: 'Overridden', tone: 'amber' },
};

const COUNTS = [
  ['shown', 'Shown'],
  ['heeded', 'Heeded'],
  ['overridden', 'Overridden'],
  ['open', 'Undecided'],
] as const;

function Warning({ warning }: { warning: WarningHistoryQuery['orderWarnings']['nodes'][number] }) {
  const { outcome, side, symbol, shownAt, message, order } = warning;
  const fill = order?.trades[0];
  return (
    <li>
      <Group gap="2px 8px" fz="sm">
        <Tag {...OUTCOMES[outcome]} />
        <b>
          {ORDER_SIDES[side]} <SymbolLink symbol={symbol} />
        </b>
        <Text span size="sm" c="dimmed">
          {formatInstant(shownAt)}
        </Text>
        {fill && (
          <Link to="/journal" search={{ trade: fill.id }}>
            The trade you made
          </Link>
        )}
      </Group>
      <Text size="sm">{message}</Text>
    </li>
  );
}

/** The ticket's warnings, and what the trader did about them. */
export function WarningHistory() {
  const query = useTradingRefresh(useWarningHistoryQuery({ variables: { first: LATEST } }));
  return (
    <Panel
      title="Warnings before orders"
      hint="What the ticket told you, and whether you held off."
    >
      <Loaded query={query} what="your warnings" height={96}>
        {({ orderWarningCounts: counts, orderWarnings: { nodes } }) =>
          nodes.length === 0 ? (
            <Nothing>
              None yet. The <Link to="/terminal">ticket</Link> warns you when an order would repeat
              a habit that has cost you money.
            </Nothing>
          ) : (
            <Stack gap="md">
              <Stats>
                {COUNTS.map(([key, label]) => (
                  <Stat key={key} label={label}>
                    <Quantity value={counts[key]} />
                  </Stat>
                ))}
              </Stats>
              <Stack
                component="ul"
                gap="sm"
                m={0}
                p={0}
                style={{ listStyle: 'none' }}
                aria-label="The latest warnings"
              >
                {nodes.map((warning) => (
                  <Warning key={warning.id} warning={warning} />
                ))}
              </Stack>
            </Stack>
          )
        }
      </Loaded>
    </Panel>
  );
}
