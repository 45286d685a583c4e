import { Box, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import {
  IconBrandGraphql,
  IconChartCandle,
  IconNotebook,
  IconRadar2,
  IconScale,
  type Icon,
} from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Needs } from '../../api/access.tsx';
import { Panel } from '../../ui/panel.tsx';
import { colorOf } from '../../ui/theme.ts';
import { FirstRun } from './first-run.tsx';

interface OfferProps {
  icon: Icon;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

function Offer({ icon: Picture, title, action, children }: OfferProps) {
  return (
    <Panel title={title} untitled>
      <Stack gap="xs" h="100%">
        <Group gap="xs">
          <Picture size={20} stroke={1.7} color={colorOf('accent')} aria-hidden />
          <Title order={2}>{title}</Title>
        </Group>
        <Text size="sm" c="dimmed" lh={1.55} flex={1}>
          {children}
        </Text>
        {action && <Box mt={6}>{action}</Box>}
      </Stack>
    </Panel>
  );
}

function ReaderOffer() {
  return (
    <Offer icon={IconBrandGraphql} title="What is on record?">
      Browse <Link to="/moves">the explained moves</Link>, or ask your own questions in{' '}
      <a href="/graphql" target="_blank" rel="noopener noreferrer">
        GraphiQL
      </a>
      , which opens with examples.
    </Offer>
  );
}

/** What each user comes for, as a question with the way to its answer. */
export function FirstSteps() {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      <Needs scope="RESEARCH" otherwise={<ReaderOffer />}>
        <Offer icon={IconScale} title="Buy, hold or sell?" action={<FirstRun kind="ANALYZE" />}>
          Analysts report, a bull and a bear argue, a manager makes the call, and a risk gate can
          overrule it. Try one now, or <Link to="/analyze">choose up to five symbols</Link>.
        </Offer>
        <Offer icon={IconChartCandle} title="Why did it move?" action={<FirstRun kind="EXPLAIN" />}>
          Measures a day against the market, scores the headlines that came before it, and says so
          when nothing explains it. Try one now, or{' '}
          <Link to="/explain">choose a symbol and day</Link>.
        </Offer>
      </Needs>
      <Needs scope="JOURNAL">
        <Offer icon={IconNotebook} title="What do I keep doing wrong?">
          <Link to="/import">Import your broker’s file</Link>, and the coach finds{' '}
          <Link to="/profile">the habits that cost you money</Link>.
        </Offer>
      </Needs>
      <Offer icon={IconRadar2} title="What is worth a post?">
        <Link to="/newsroom">The newsroom</Link> scans for unusual moves, and has{' '}
        <Link to="/drafts">checked drafts</Link> waiting for review.
      </Offer>
    </SimpleGrid>
  );
}
