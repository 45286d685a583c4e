import { Box, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { lazy, Suspense } from 'react';
import { SetupOffer } from '../features/settings/setup-offer.tsx';
import { FirstSteps } from '../features/start/first-steps.tsx';
import { isFirstUse, useToday } from '../features/today/use-today.ts';
import { orReload } from '../ui/lazy-part.tsx';
import { Loaded, Loading } from '../ui/loaded.tsx';

// A first visit needs none of its tables.
const Today = lazy(orReload(() => import('./today.tsx')));
const HEIGHT = 420;

function Welcome() {
  useDocumentTitle('Candor');
  return (
    <>
      <Box py={{ base: 'xs', sm: 'lg' }} maw={920}>
        <Title order={1} fz={{ base: 28, sm: 38 }} lh={1.15} fw={720} tabIndex={-1}>
          A trading desk that shows its evidence
        </Title>
        <Text c="dimmed" mt="sm">
          Candor explains unusual moves and decides on stocks by research and debate. Code computes
          every figure, each fact carries its source and age, and it all runs on your machine.
        </Text>
      </Box>
      <FirstSteps />
      <SetupOffer />
    </>
  );
}

export default function Home() {
  return (
    <Loaded query={useToday()} what="your day" height={HEIGHT}>
      {(today) =>
        isFirstUse(today) ? (
          <Welcome />
        ) : (
          <Suspense fallback={<Loading height={HEIGHT} />}>
            <Today today={today} />
          </Suspense>
        )
      }
    </Loaded>
  );
}
