import { Stack } from '@mantine/core';
import { Needs } from '../../api/access.tsx';
import { ChoicesPanel } from './choices-panel.tsx';
import { CoveragePanel } from './coverage-panel.tsx';
import { EventFeed } from './event-feed.tsx';
import { ExplainPanel } from './explain-panel.tsx';
import classes from './newsroom.module.css';
import { ScanPanel } from './scan-panel.tsx';

export function Newsroom() {
  return (
    <div className={classes.columns}>
      <Stack gap="md">
        <ScanPanel />
        <Needs scope="NEWSROOM">
          <ExplainPanel />
        </Needs>
      </Stack>
      <EventFeed />
      <CoveragePanel />
      <ChoicesPanel />
    </div>
  );
}
