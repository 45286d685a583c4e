import { SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DiscoveryScorePartKind, RankingFragment } from '../../api/generated.ts';
import { Change, Percent, Quantity } from '../../finance/numbers.tsx';
import { OUTLOOKS } from '../../finance/vocabulary.ts';
import { Panel } from '../../ui/panel.tsx';

interface Part {
  kind: DiscoveryScorePartKind;
  name: string;
  write: (value: number) => ReactNode;
  meaning: string;
  source: string;
}

export const PARTS: Part[] = [
  {
    kind: 'MOMENTUM',
    name: 'Momentum',
    write: (value) => <Change value={value} />,
    meaning:
      'The return per month over 3 and 6 months. Winners have tended to go on winning. The latest month is skipped, since it tends to reverse.',
    source: 'Jegadeesh and Titman, 1993',
  },
  {
    kind: 'SMOOTHNESS',
    name: 'Smoothness',
    write: (value) => <Change value={value} />,
    meaning:
      'The share of days that rose, less the share that fell. A climb in many small steps has lasted longer than one made in a few leaps.',
    source: 'Da, Gurun and Warachka, 2014',
  },
  {
    kind: 'NEAR_HIGH',
    name: 'Near its high',
    write: (value) => <Percent value={value} decimals={0} />,
    meaning:
      'The price as a share of its 52-week high. Traders are slow to bid a stock past that mark, so good news there takes time to be priced.',
    source: 'George and Hwang, 2004',
  },
  {
    kind: 'SCALED_MOMENTUM',
    name: 'For its risk',
    write: (value) => <Quantity value={value} decimals={2} />,
    meaning:
      'A year of that momentum, divided by the volatility. Momentum has crashed hardest when prices were wild, so a calm rise counts for more.',
    source: 'Barroso and Santa-Clara, 2015',
  },
];

export function ScoreParts({ ranking }: { ranking: RankingFragment }) {
  return (
    <Panel
      title="What the score means"
      hint={
        <>
          Each part gives 25 points to the best candidate and none to the worst. At an outlook of{' '}
          {OUTLOOKS[ranking.outlook]}, the 3-month stretch weighs{' '}
          <Percent value={ranking.threeMonthWeight} /> and the 6-month one{' '}
          <Percent value={ranking.sixMonthWeight} />.
        </>
      }
    >
      <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }}>
        {PARTS.map(({ kind, name, meaning, source }) => (
          <div key={kind}>
            <Text size="sm" fw={650}>
              {name}
            </Text>
            <Text size="sm">{meaning}</Text>
            <Text size="xs" c="dimmed" mt={4}>
              {source}
            </Text>
          </div>
        ))}
      </SimpleGrid>
    </Panel>
  );
}
