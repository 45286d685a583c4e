import { useMay, useViewer } from '../../api/access.tsx';
import { useFeedRevision } from '../../api/feed.tsx';
import { useUsageByUserQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { UsageTable } from './usage-table.tsx';

const asWritten = (name: string) => name;

function Totals({ viewerId }: { viewerId: string }) {
  const query = useRefresh(useUsageByUserQuery(), useFeedRevision('RUN'));
  return (
    <Loaded query={query} what="everyone’s usage" height={0}>
      {({ usageByUser }) =>
        usageByUser.some(({ user }) => user.id !== viewerId) && (
          <Panel
            title="Everyone, this month"
            hint="Only you see these totals, and nothing behind them."
          >
            <UsageTable
              part="User"
              shares={usageByUser.map(({ user, usage }) => ({
                id: user.id,
                name: user.name,
                usage,
              }))}
              nameOf={asWritten}
              file="usage"
            />
          </Panel>
        )
      }
    </Loaded>
  );
}

/** For the owner, once anyone else has used a model. */
export function UserUsage() {
  const { id } = useViewer();
  return useMay('ADMIN') && <Totals viewerId={id} />;
}
