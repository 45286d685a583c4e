import { Box, Group } from '@mantine/core';
import { IconChartLine } from '@tabler/icons-react';
import { Suspense, useState } from 'react';
import { useDesk } from '../../api/desk.ts';
import type { CurvePointFragment, HoldingsFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Change, Money } from '../../finance/numbers.tsx';
import { ChartCredit } from '../../ui/chart-credit.tsx';
import { CsvButton } from '../../ui/csv-button.tsx';
import { Empty } from '../../ui/empty.tsx';
import { lazyPart } from '../../ui/lazy-part.tsx';
import { Loading } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';
import { colorOf, type Tone } from '../../ui/theme.ts';
import classes from './portfolio.module.css';
import { gainOf, returnOf } from './results.ts';

const EquityChart = lazyPart(() => import('./equity-chart.tsx'));

const HEIGHT = 210;

const csvRowOf = ({ date, equity, benchmark }: CurvePointFragment) => ({
  date,
  equityUsd: equity.amount,
  benchmarkUsd: benchmark?.amount ?? null,
});

function Key({ tone, weight, label }: { tone: Tone; weight: string; label: string }) {
  return (
    <span>
      <Box
        component="span"
        className={classes.swatch}
        __vars={{ '--tone': colorOf(tone), '--weight': weight }}
      />
      {label}
    </span>
  );
}

function Returns(props: { from: CurvePointFragment; to: CurvePointFragment; symbol: string }) {
  const { from, to, symbol } = props;
  const own = returnOf(from.equity, to.equity);
  const benchmark = returnOf(from.benchmark, to.benchmark);
  const unknown = `There are no prices of ${symbol}`;
  return (
    <Stats>
      <Stat label="Your return" hint={<Money value={to.equity} />}>
        <Change value={own} />
      </Stat>
      <Stat label={symbol} hint={to.benchmark ? <Money value={to.benchmark} /> : unknown}>
        <Change value={benchmark} unknown={unknown} />
      </Stat>
      <Stat
        label="Difference"
        hint={to.benchmark && <Money value={gainOf(to.benchmark, to.equity)} signed />}
      >
        <Change
          value={own === null || benchmark === null ? null : own - benchmark}
          unknown={unknown}
        />
      </Stat>
    </Stats>
  );
}

export function Performance({ benchmarkSymbol, points }: HoldingsFragment['equityCurve']) {
  const { practice } = useDesk();
  const [pointedAt, setPointedAt] = useState<string>();
  const title = `Equity against ${benchmarkSymbol}`;
  const [from] = points;
  const to = points.find(({ date }) => date === pointedAt) ?? points.at(-1);
  if (!from || !to || points.length < 2) {
    return (
      <Panel title={title}>
        <Empty icon={IconChartLine} title="The curve starts tomorrow">
          Each day adds a point, beside what the same money would have made in {benchmarkSymbol}.
          {practice && ' Advance market time in the top bar to see it grow.'}
        </Empty>
      </Panel>
    );
  }
  return (
    <Panel
      title={title}
      hint={`From the end of ${formatDay(from.date)} to ${formatDay(to.date)}`}
      aside={<CsvButton name="equity" rows={async () => points.map(csvRowOf)} />}
    >
      <div className={classes.returns}>
        <Returns from={from} to={to} symbol={benchmarkSymbol} />
      </div>
      <Box component="figure" m={0} mt="sm" aria-label={`${title}, day by day`}>
        <Suspense fallback={<Loading height={HEIGHT} />}>
          <EquityChart points={points} height={HEIGHT} onPoint={setPointedAt} />
        </Suspense>
        <Group component="figcaption" justify="space-between" gap={4} mt={6} fz="xs" c="dimmed">
          <Group gap="md">
            <Key tone="accent" weight="3px" label="Your equity" />
            <Key tone="neutral" weight="1px" label={`${benchmarkSymbol}, with dividends`} />
          </Group>
          <ChartCredit />
        </Group>
      </Box>
    </Panel>
  );
}
