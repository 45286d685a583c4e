import { Stack } from '@mantine/core';
import { IconCoins } from '@tabler/icons-react';
import { useDesk } from '../../api/desk.ts';
import { useFeedRevision } from '../../api/feed.tsx';
import { useMonthlyUsageQuery, type MonthlyUsageQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { Empty } from '../../ui/empty.tsx';
import { Fold } from '../../ui/fold.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { UsageSplit, UsageTotals } from './usage-detail.tsx';
import { UsageTable } from './usage-table.tsx';

const monthFormat = new Intl.DateTimeFormat('en-US', {
  year: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});
const formatMonth = (month: string) => monthFormat.format(new Date(month));

function Month({ month, usage }: MonthlyUsageQuery['monthlyUsage'][number]) {
  return (
    <Stack gap="sm">
      <UsageTotals usage={usage} />
      <UsageSplit usage={usage} file={`usage-${month}`} />
    </Stack>
  );
}

function NoUsage() {
  const { engine } = useDesk();
  return (
    <Panel title="Months" untitled>
      <Empty
        icon={IconCoins}
        title="No model has answered you yet"
        action={<LinkButton to="/analyze">Analyze a stock</LinkButton>}
      >
        {engine === 'RULES'
          ? 'This desk runs on the RULES engine, which calls no model and so has no cost.'
          : 'Tokens and cost appear here after your first run.'}
      </Empty>
    </Panel>
  );
}

export function MonthlyUsage() {
  const query = useRefresh(useMonthlyUsageQuery(), useFeedRevision('RUN'));
  return (
    <Loaded query={query} what="your usage" height={320}>
      {({ monthlyUsage: months }) => {
        const [latest, ...earlier] = months;
        if (!latest) return <NoUsage />;
        const shares = months.map(({ month, usage }) => ({ name: month, usage }));
        return (
          <>
            <Panel title={formatMonth(latest.month)}>
              <Month {...latest} />
            </Panel>
            <Panel
              title="Months"
              hint="The last 24, in UTC. Deleted runs count, and incognito runs do not."
            >
              <Stack gap="xs">
                <UsageTable part="Month" shares={shares} nameOf={formatMonth} file="usage" />
                {earlier.map((one) => (
                  <Fold
                    key={one.month}
                    name={one.month}
                    label={`${formatMonth(one.month)} in detail`}
                  >
                    <Month {...one} />
                  </Fold>
                ))}
              </Stack>
            </Panel>
          </>
        );
      }}
    </Loaded>
  );
}
