import { Box, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import {
  IconActivity,
  IconChartCandle,
  IconNotebook,
  IconScale,
  type Icon,
} from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useMay } from '../api/access.tsx';
import { RunTable } from '../features/run-list/run-table.tsx';
import { SetupOffer } from '../features/settings/setup-offer.tsx';
import { FirstRun } from '../features/start/first-run.tsx';
import { NewAlerts } from '../features/theses/alert-lists.tsx';
import { Panel } from '../ui/panel.tsx';
import { colorOf } from '../ui/theme.ts';

const RECENT_RUNS = 5;

function Offer({
  icon: Picture,
  title,
  text,
  children,
}: {
  icon: Icon;
  title: string;
  text: ReactNode;
  children?: ReactNode;
}) {
  return (
    <Panel title={title} untitled>
      <Stack gap="xs" h="100%">
        <Group gap="xs">
          <Picture size={22} stroke={1.7} color={colorOf('accent')} aria-hidden />
          <Title order={2} fz={children ? 'xl' : undefined}>
            {title}
          </Title>
        </Group>
        <Text size="sm" c="dimmed" lh={1.55} flex={1}>
          {text}
        </Text>
        {children && <Box mt={6}>{children}</Box>}
      </Stack>
    </Panel>
  );
}

export default function Home() {
  const mayResearch = useMay('RESEARCH');
  useDocumentTitle('Candor');
  return (
    <Stack gap="md">
      <Box py={{ base: 'xs', sm: 'lg' }} maw={920}>
        <Title order={1} fz={{ base: 28, sm: 38 }} lh={1.15} fw={720}>
          A trading desk that shows its evidence
        </Title>
        <Text c="dimmed" mt="sm">
          Candor explains unusual moves and decides on stocks by research and debate. Code computes
          every figure, each fact carries its source and age, and it all runs on your machine.
        </Text>
      </Box>
      <NewAlerts />
      <SetupOffer />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {mayResearch && (
          <>
            <Offer
              icon={IconChartCandle}
              title="Why did it move?"
              text={
                <>
                  Measures a day against the market, scores the headlines that came before it, and
                  says so when nothing explains it. Try one now, or{' '}
                  <Link to="/explain">choose a symbol and day</Link>.
                </>
              }
            >
              <FirstRun kind="EXPLAIN" />
            </Offer>
            <Offer
              icon={IconScale}
              title="Buy, hold or sell?"
              text={
                <>
                  Analysts report, a bull and a bear argue, a manager makes the call, and a risk
                  gate can overrule it. Try one now, or{' '}
                  <Link to="/analyze">choose up to five symbols</Link>.
                </>
              }
            >
              <FirstRun kind="ANALYZE" />
            </Offer>
          </>
        )}
        <Offer
          icon={IconNotebook}
          title="Trader portal"
          text={
            <>
              Go back to <Link to="/runs">any of your runs</Link>, and see which habits cost you
              money in <Link to="/profile">your profile</Link>.
            </>
          }
        />
        <Offer
          icon={IconActivity}
          title="Manager portal"
          text={
            <>
              Follow <Link to="/moves">explained moves</Link> as they arrive, and read the{' '}
              <Link to="/drafts">posts drafted</Link> about them.
            </>
          }
        />
      </SimpleGrid>
      <Panel title="Recent runs" aside={<Link to="/runs">All runs</Link>}>
        <RunTable size={RECENT_RUNS} preview />
      </Panel>
    </Stack>
  );
}
