import { IconHistory } from '@tabler/icons-react';
import { useFeedRevision } from '../../api/feed.tsx';
import { useRunsQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { RUN_COLUMNS } from './run-columns.tsx';

export function NoRuns({ preview }: { preview?: boolean }) {
  const starts = (
    <>
      <LinkButton to="/analyze">Analyze a stock</LinkButton>
      <LinkButton to="/explain">Explain a move</LinkButton>
    </>
  );
  return (
    <Empty icon={IconHistory} title="No runs yet" action={!preview && starts}>
      Each question that you ask is kept here, with all that its answer rested on.
    </Empty>
  );
}

/** The viewer's newest runs, live. A `preview` is for a page that offers a first run itself. */
export function RunTable({ size, preview }: { size: number; preview?: boolean }) {
  const query = useRefresh(
    useRunsQuery({ variables: { first: size } }),
    useFeedRevision('RUN', 'CALL'),
  );
  return (
    <Loaded query={query} what="your runs">
      {({ runs }) =>
        runs.totalCount === 0 ? (
          <NoRuns preview={preview} />
        ) : (
          <DataTable label="Runs" columns={RUN_COLUMNS} rows={runs.nodes} rowId={({ id }) => id} />
        )
      }
    </Loaded>
  );
}
