import { Code, SimpleGrid, Text } from '@mantine/core';
import { useLocation } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useSourcesQuery, type SourceStatusFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useTicks } from '../../api/ticks.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { SourceCard } from './source-card.tsx';
import { SourceOrders } from './source-orders.tsx';

/** Rests end and quotas refill with no event. */
const REFRESH_MS = 5000;

interface Props {
  sources: SourceStatusFragment[];
}

const usesFolder = (sources: Props['sources']) => sources.some(({ state }) => state === 'FOLDER');

function SwitchedOff({ sources }: Props) {
  if (usesFolder(sources)) {
    return (
      <Notice title="Your folder is the only source">
        <Text size="sm">
          With <Code>MARKET_DATA_DIR</Code> set, real symbols come from its files, and forecasts
          from the local trend. None of the services below is asked, with or without its key.
        </Text>
      </Notice>
    );
  }
  if (!sources.some(({ state }) => state === 'OFFLINE')) return null;
  return (
    <Notice title="Candor is offline">
      <Text size="sm">
        With <Code>OFFLINE</Code> set, no outside service is asked. The demo market still works, and
        so does a folder of your own files.
      </Text>
    </Notice>
  );
}

function Cards({ sources }: Props) {
  const hash = useLocation({ select: (location) => location.hash });
  // The router looks for the card before the query has answered.
  useEffect(() => {
    document.getElementById(hash)?.scrollIntoView({ block: 'center' });
  }, [hash]);
  return (
    <Panel title="Each source" hint="Quotas count only what this Candor has asked.">
      <SimpleGrid cols={{ base: 1, sm: 2, xl: 3 }} spacing="sm">
        {sources.map((source) => (
          <SourceCard key={source.key} source={source} marked={source.key === hash} />
        ))}
      </SimpleGrid>
    </Panel>
  );
}

export function Sources() {
  const query = useRefresh(useSourcesQuery(), useTicks(REFRESH_MS));
  return (
    <Loaded query={query} what="the sources" height={420}>
      {(data) => (
        <>
          <SwitchedOff sources={data.sources} />
          {!usesFolder(data.sources) && <SourceOrders {...data} />}
          <Cards sources={data.sources} />
        </>
      )}
    </Loaded>
  );
}
