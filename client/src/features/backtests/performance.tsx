import { Box, Group, Stack, Text } from '@mantine/core';
import { useThrottledValue } from '@mantine/hooks';
import { Suspense } from 'react';
import {
  useBacktestLinesQuery,
  type BacktestLineFragment,
  type BacktestStateFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { Change } from '../../finance/numbers.tsx';
import { ChartCredit } from '../../ui/chart-credit.tsx';
import { CsvButton, type CsvRow } from '../../ui/csv-button.tsx';
import { lazyPart } from '../../ui/lazy-part.tsx';
import { Loaded, Loading } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { PerformanceTable } from './performance-table.tsx';

const CurvesChart = lazyPart(() => import('./curves-chart.tsx'));

const HEIGHT = 300;
/** Four whole curves are too much to fetch at every step. */
const REDRAW_MS = 3000;

function csvRowsOf(lines: BacktestLineFragment[]): CsvRow[] {
  return (lines[0]?.curve ?? []).map(({ date }, day) => ({
    date,
    ...Object.fromEntries(
      lines.map(({ strategy, curve }) => [strategy, curve[day]?.equity.amount ?? null]),
    ),
  }));
}

function Headline({ lines, partial }: { lines: BacktestLineFragment[]; partial: boolean }) {
  const [desk, held] = ['DESK', 'EQUAL_WEIGHT'].map((wanted) =>
    lines.find(({ strategy }) => strategy === wanted),
  );
  if (!desk || !held) return null;
  return (
    <Text size="lg" fw={560}>
      {partial ? 'So far the' : 'The'} desk returned <Change value={desk.totalReturn} /> after
      costs. Simply holding the same symbols returned <Change value={held.totalReturn} />.
    </Text>
  );
}

export function BacktestPerformance({ backtest }: { backtest: BacktestStateFragment }) {
  const { id, benchmark, doneCount, finishedAt, status } = backtest;
  const throttled = useThrottledValue(doneCount, REDRAW_MS);
  const query = useRefresh(
    useBacktestLinesQuery({ variables: { id } }),
    finishedAt === null ? throttled : doneCount,
  );
  const lines = query[0].data?.backtest?.performance ?? [];
  return (
    <Panel
      title="Equity against the baselines"
      hint="Each account starts with 100,000 USD and pays the same costs."
      aside={<CsvButton name="backtest-equity" rows={async () => csvRowsOf(lines)} />}
    >
      <Loaded query={query} what="the curves" height={HEIGHT}>
        {() => (
          <Stack gap="sm">
            <Headline lines={lines} partial={status !== 'COMPLETED'} />
            <Box component="figure" m={0} aria-label="Equity of each account, day by day">
              <Suspense fallback={<Loading height={HEIGHT} />}>
                <CurvesChart lines={lines} height={HEIGHT} />
              </Suspense>
              <Group component="figcaption" justify="flex-end" mt={6} fz="xs" c="dimmed">
                <ChartCredit />
              </Group>
            </Box>
            <PerformanceTable lines={lines} benchmark={benchmark} />
            <Text size="xs" c="dimmed">
              Drawdown is the deepest fall from a peak. Sharpe is return for each unit of risk, with
              cash earning nothing. Turnover is the share of the account that changed hands in a
              year.
            </Text>
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
