import { Stack, Text } from '@mantine/core';
import type { Detector, MoveDetailFragment } from '../../api/generated.ts';
import { Change, Quantity } from '../../finance/numbers.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';

const DETECTORS: Record<Detector, string> = {
  ABNORMAL_RETURN:
    'an abnormal score beyond 3, or beyond 2 on twice the usual volume, or a move of over 7%',
  PRICE_Z_SCORE: 'a price z-score beyond 2',
};

export function MoveStatistics({ statistics }: Pick<MoveDetailFragment, 'statistics'>) {
  const short = 'Too little history';
  const unknown = statistics.benchmarkSymbol === null ? 'No benchmark' : short;
  return (
    <Stack gap="sm">
      <Stats>
        <Stat label="Benchmark" hint={statistics.benchmarkSymbol ?? 'None fits'}>
          <Change value={statistics.benchmarkChange} unknown={unknown} />
        </Stat>
        <Stat label="Beta" hint="Its move for each 1% of the benchmark">
          <Quantity value={statistics.beta} decimals={2} unknown={unknown} />
        </Stat>
        <Stat label="Abnormal return" hint="The part that the market does not explain">
          <Change value={statistics.abnormalReturn} unknown={unknown} />
        </Stat>
        <Stat
          label={statistics.volatilityScore === null ? 'Abnormal score' : 'Score'}
          hint="Times its usual swing"
        >
          <Quantity
            value={statistics.abnormalScore ?? statistics.volatilityScore}
            decimals={1}
            unknown={unknown}
          />
        </Stat>
        <Stat label="Volume" hint="Against the 60-day median">
          <Quantity
            value={statistics.volumeRatio}
            decimals={1}
            suffix="×"
            unknown="Too little volume history"
          />
        </Stat>
        <Stat label="Price z-score" hint="Usual swings from its 20-day average">
          <Quantity value={statistics.priceZScore} decimals={2} unknown={short} />
        </Stat>
      </Stats>
      <Text size="xs" c="dimmed">
        A day is unusual with {DETECTORS[statistics.detector]}.
      </Text>
    </Stack>
  );
}
