import { Code, Text } from '@mantine/core';
import { useFeedRevision } from '../../api/feed.tsx';
import { useBudgetQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { Money } from '../../finance/numbers.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';

export function BudgetsPanel() {
  const query = useRefresh(useBudgetQuery(), useFeedRevision('RUN'));
  return (
    <Panel title="Budgets">
      <Loaded query={query} what="the budgets" height={80}>
        {({ budget: { perRun, perDay, leftToday } }) => (
          <>
            <Stats>
              <Stat label="For a run">{perRun ? <Money value={perRun} /> : 'No limit'}</Stat>
              <Stat label="For a day" hint="All users together, in UTC">
                {perDay ? <Money value={perDay} /> : 'No limit'}
              </Stat>
              {leftToday && (
                <Stat label="Left today">
                  <Money value={leftToday} />
                </Stat>
              )}
            </Stats>
            <Text size="sm" c="dimmed">
              A budget stops new calls, and keeps finished work. <Code>BUDGET_RUN_USD</Code> and{' '}
              <Code>BUDGET_DAY_USD</Code> set them.
            </Text>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
