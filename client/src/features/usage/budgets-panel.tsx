import { Text } from '@mantine/core';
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
        {({ budget: { perRun, perDay, perUserDay, perNewsroomDay, spentToday, leftToday } }) => (
          <>
            <Stats>
              <Stat label="For a run">{perRun ? <Money value={perRun} /> : 'No limit'}</Stat>
              {perUserDay && (
                <Stat label="For your day" hint="Each user has as much, in UTC">
                  <Money value={perUserDay} />
                </Stat>
              )}
              {perNewsroomDay && (
                <Stat label="For the newsroom’s day" hint="Scans and their coaching">
                  <Money value={perNewsroomDay} />
                </Stat>
              )}
              <Stat label="For a day" hint="All users together, in UTC">
                {perDay ? <Money value={perDay} /> : 'No limit'}
              </Stat>
              {leftToday && (
                <>
                  <Stat label="You spent today">
                    <Money value={spentToday} />
                  </Stat>
                  <Stat label="Left today">
                    <Money value={leftToday} />
                  </Stat>
                </>
              )}
            </Stats>
            <Text size="sm" c="dimmed">
              A budget stops new calls, and keeps finished work. The owner sets them in Settings.
            </Text>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
