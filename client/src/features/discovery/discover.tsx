import { Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconFilterOff } from '@tabler/icons-react';
import { useSearch } from '@tanstack/react-router';
import type { ComponentType } from 'react';
import { useDesk } from '../../api/desk.ts';
import { useDiscoveryQuery, type Outlook } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatInstant } from '../../finance/dates.ts';
import { SimulatedTag } from '../../finance/labels.tsx';
import { OUTLOOKS } from '../../finance/vocabulary.ts';
import { Empty } from '../../ui/empty.tsx';
import { choicesOf } from '../../ui/filter-control.tsx';
import { Loaded, Loading } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { Candidates } from './candidates.tsx';
import { Omissions } from './omissions.tsx';
import { RankingNotices } from './ranking-notices.tsx';
import { ScoreParts } from './score-parts.tsx';

const MARKETS = choicesOf({ real: 'Real companies', demo: 'Demo market' });

interface Props {
  /** The way to analyze these symbols, which come best first. */
  Offer: ComponentType<{ ranked: string[]; outlook: Outlook }>;
}

function Ranking({ demo, outlook, Offer }: Props & { demo: boolean; outlook: Outlook }) {
  const variables = { market: demo ? 'DEMO' : 'REAL', outlook } as const;
  const query = useRefresh(useDiscoveryQuery({ variables }));
  const [{ data, fetching }, reexecute] = query;
  if (!data && fetching) {
    return (
      <>
        <Text size="sm" c="dimmed">
          Screening the market. The first look in an hour reads every company’s prices.
        </Text>
        <Loading height={320} />
      </>
    );
  }
  return (
    <Loaded query={query} what="the ranking" height={320}>
      {({ desk, discovery: ranking }) => {
        const { candidates, omissions, source, asOf } = ranking;
        const symbols = candidates.map(({ symbol }) => symbol);
        return (
          <>
            <RankingNotices
              ranking={ranking}
              now={desk.now}
              retrying={fetching}
              onRetry={() => reexecute({ requestPolicy: 'network-only' })}
            />
            <Panel
              title="Ranking"
              hint={`${symbols.length} of ${symbols.length + omissions.length} passed the screen · ${source} · ${formatInstant(asOf)}`}
              aside={<SimulatedTag simulated={demo} />}
            >
              {symbols.length === 0 ? (
                <Empty icon={IconFilterOff} title="No company passed the screen">
                  The source answered, and each symbol broke a rule. The reasons are below.
                </Empty>
              ) : (
                <Stack gap="md">
                  <Offer ranked={symbols} outlook={outlook} />
                  <Candidates candidates={candidates} />
                  <Text size="xs" c="dimmed">
                    A score compares these companies with each other, so one comes first even when
                    all are falling. It is a place to start research, and no forecast.
                  </Text>
                </Stack>
              )}
            </Panel>
            <ScoreParts ranking={ranking} />
            <Omissions omissions={omissions} />
          </>
        );
      }}
    </Loaded>
  );
}

export function Discover({ Offer }: Props) {
  const { marketSource, defaultOutlook } = useDesk();
  const search = useSearch({ from: '/discover' });
  const { market = marketSource === null ? 'demo' : 'real', outlook = defaultOutlook } = search;
  const setSearch = useSetSearch();
  return (
    <>
      <Group gap="12px 24px">
        <SegmentedControl
          aria-label="Market"
          data={MARKETS}
          value={market}
          onChange={(value) => void setSearch({ market: value })}
        />
        <Group gap="xs">
          <Text size="sm" c="dimmed" aria-hidden>
            Outlook
          </Text>
          <SegmentedControl
            aria-label="Outlook"
            data={choicesOf(OUTLOOKS)}
            value={outlook}
            onChange={(value) => void setSearch({ outlook: value })}
          />
        </Group>
      </Group>
      {/* Keyed, so that one choice's names are never offered under another's. */}
      <Ranking key={market + outlook} demo={market === 'demo'} outlook={outlook} Offer={Offer} />
    </>
  );
}
