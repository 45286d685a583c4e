import { Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { MoverFragment, MoveStoryFragment } from '../../api/generated.ts';
import { Change } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { sizeColumns } from './move-columns.tsx';

const IN_A_ROW = 3;
const ON_THE_PAGE = 5;

function MoverLink({ move: { id, instrument } }: { move: MoverFragment }) {
  return (
    <Link to="/moves/$id" params={{ id }}>
      {instrument.symbol}
    </Link>
  );
}

const COLUMNS: Column<MoverFragment>[] = [
  {
    header: 'Symbol',
    meta: { wide: true },
    cell: ({ row: { original: move } }) => (
      <>
        <b>
          <MoverLink move={move} />
        </b>
        <Text size="xs" c="dimmed">
          {move.instrument.name}
        </Text>
      </>
    ),
  },
  ...sizeColumns<MoverFragment>(),
];

/** One line, for a list of moves. */
export function StoryLine({ move: { story, movers } }: { move: MoveStoryFragment }) {
  if (story)
    return (
      <Text size="xs" c="dimmed">
        Part of the market story of <MoverLink move={story} />
      </Text>
    );
  if (movers.length === 0) return null;
  return (
    <Text size="xs">
      <b>Market story:</b>{' '}
      {movers.slice(0, IN_A_ROW).map((mover, index) => (
        <span key={mover.id}>
          {index > 0 && ', '}
          <MoverLink move={mover} /> <Change value={mover.statistics.change} />
        </span>
      ))}
      {movers.length > IN_A_ROW && ` and ${movers.length - IN_A_ROW} more`}
    </Text>
  );
}

export function MarketStory({ move: { story, movers } }: { move: MoveStoryFragment }) {
  if (story)
    return (
      <Notice title="Part of a market story">
        <Text size="sm">
          The whole market moved that day. The story, and any posts about it, are under{' '}
          <MoverLink move={story} /> (<Change value={story.statistics.change} />
          ).
        </Text>
      </Notice>
    );
  if (movers.length === 0) return null;
  const rest = movers.slice(ON_THE_PAGE);
  return (
    <Panel
      title="Biggest movers"
      hint={`A market story: the market accounts for ${counted(movers.length, 'other unusual move')} that day.`}
    >
      <Stack gap="xs">
        <DataTable label="Biggest movers" columns={COLUMNS} rows={movers.slice(0, ON_THE_PAGE)} />
        {rest.length > 0 && (
          <Fold name="movers" label={`${rest.length} more`}>
            <DataTable label="More movers" columns={COLUMNS} rows={rest} />
          </Fold>
        )}
      </Stack>
    </Panel>
  );
}
