import { Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { errorText } from '../../api/error-text.ts';
import type { HeldAnomalyFragment, HeldMoveFragment as Entry } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { CauseTags, SimulatedTag } from '../../finance/labels.tsx';
import { Change, Money, quantityText, Unknown } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { HeldMoves } from './use-held-moves.ts';
import { useRecentDays } from './use-today.ts';

/** More than of the other kinds, since those with no card have no page to be seen on. */
const MOST_ROWS = 15;
const MOST_NAMED = 10;

type Row = Pick<HeldAnomalyFragment, 'instrument' | 'statistics'> & { card?: Entry };

function Subject({ instrument, card }: Row) {
  return (
    <>
      <SymbolLink symbol={instrument.symbol} /> <SimulatedTag simulated={instrument.simulated} />
      <Text size="xs" c="dimmed">
        {card?.moverCount ? 'The market as a whole' : instrument.name}
      </Text>
    </>
  );
}

function Why({ instrument: { symbol }, statistics: { date }, card }: Row) {
  const name = `The move of ${formatDay(date)}`;
  return card ? (
    <Group gap={6}>
      <Link to="/moves/$id" params={{ id: card.move.id }}>
        {name}
      </Link>
      <CauseTags {...card.move} />
    </Group>
  ) : (
    <Group gap="xs">
      {name}
      <LinkButton
        variant="default"
        size="xs"
        to="/explain"
        search={{ symbol, date }}
        aria-label={`Explain ${symbol} on ${formatDay(date)}`}
      >
        Explain
      </LinkButton>
    </Group>
  );
}

function Effects({ positions, move }: Entry) {
  if (positions.length === 0) return <Unknown reason="You opened the position after that day" />;
  return positions.map(({ symbol, account, effect }) => (
    <div key={`${symbol} ${account}`}>
      <Money signed value={effect} unknown="No price in the currency of your trades" />
      <Text size="xs" c="dimmed">
        {symbol !== move.instrument.symbol && `${symbol} · `}
        {account ?? 'Paper account'}
      </Text>
    </div>
  ));
}

const COLUMNS: Column<Row>[] = [
  { header: 'Symbol', meta: { wide: true }, cell: ({ row }) => <Subject {...row.original} /> },
  { header: 'Why', meta: { wide: true }, cell: ({ row }) => <Why {...row.original} /> },
  {
    header: 'Change',
    meta: { numeric: true },
    cell: ({ row }) => <Change value={row.original.statistics.change} />,
  },
  {
    header: 'Effect on you',
    meta: { numeric: true },
    cell: ({ row: { original } }) =>
      original.card ? <Effects {...original.card} /> : <Unknown reason="Explain it to see" />,
  },
];

/** Takes no room when every holding was measured and none has moved. */
export function HeldMovesPanel({ failed, total = 0, cards, withoutCard, unchecked }: HeldMoves) {
  const days = useRecentDays();
  if (!failed && total === 0 && unchecked.length === 0) return null;
  const rows = [...cards.map((card) => ({ ...card.move, card })), ...withoutCard]
    .toSorted((one, other) => other.statistics.date.localeCompare(one.statistics.date))
    .slice(0, MOST_ROWS);
  const cut = total > rows.length ? `${rows.length} of ${quantityText(total)}, from` : 'From';
  const hint = `${cut} the last ${days} days. An explained one stays until you mark it read in the newsletter.`;
  return (
    <div id="held-moves">
      <Panel title="Moves in what you hold" hint={rows.length > 0 && hint}>
        <Stack gap="xs">
          {failed && (
            <Notice kind="failure" title="Some may be missing">
              {errorText(failed)}
            </Notice>
          )}
          {rows.length > 0 && <DataTable label="Moves" columns={COLUMNS} rows={rows} />}
          {unchecked.length > 0 && (
            <Nothing>
              Not checked up to the last session, for want of prices or as too many:{' '}
              {unchecked.slice(0, MOST_NAMED).join(', ')}
              {unchecked.length > MOST_NAMED && ` and ${unchecked.length - MOST_NAMED} more`}.
            </Nothing>
          )}
        </Stack>
      </Panel>
    </div>
  );
}
