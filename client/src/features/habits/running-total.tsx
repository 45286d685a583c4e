import { Box, Group } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Suspense } from 'react';
import { formatDay } from '../../finance/dates.ts';
import { Money, moneyText } from '../../finance/numbers.tsx';
import { ChartCredit } from '../../ui/chart-credit.tsx';
import { lazyPart } from '../../ui/lazy-part.tsx';
import { Loading } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';
import { moneyOf } from './amounts.tsx';
import { deepestFall, type DailyResult } from './daily-results.ts';

const TotalChart = lazyPart(() => import('./total-chart.tsx'));
const HEIGHT = 280;

export function RunningTotal({ days, currency }: { days: DailyResult[]; currency: string }) {
  const ranked = days.toSorted((one, other) => one.result - other.result);
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;
  const extremes = [
    ['Best day', ranked.at(-1) ?? first],
    ['Worst day', ranked[0] ?? first],
  ] as const;
  const description = `The running total went from zero on ${formatDay(first.date)} to ${moneyText(moneyOf(last.total, currency))} on ${formatDay(last.date)}`;
  return (
    <Panel title="Running total" hint={`Of what you closed in ${currency}, net of fees.`}>
      <Stats>
        {extremes.map(([label, { date, result }]) => (
          <Stat
            key={label}
            label={label}
            hint={
              <Link to="/journal" search={{ from: date, to: date }}>
                {formatDay(date)}
              </Link>
            }
          >
            <Money value={moneyOf(result, currency)} signed />
          </Stat>
        ))}
        <Stat label="Deepest fall" hint="From an earlier high">
          <Money value={moneyOf(-deepestFall(days), currency)} signed />
        </Stat>
      </Stats>
      <Box component="figure" m={0} mt="sm" aria-label={description}>
        <Suspense fallback={<Loading height={HEIGHT} />}>
          <TotalChart days={days} height={HEIGHT} />
        </Suspense>
        <Group component="figcaption" justify="space-between" gap={4} mt={6} fz="xs" c="dimmed">
          One step for each day with a result.
          <ChartCredit />
        </Group>
      </Box>
    </Panel>
  );
}
