import { Box } from '@mantine/core';
import { Outlet, useMatches } from '@tanstack/react-router';
import { lazy, Suspense } from 'react';
import { useMayOpen, ViewerContext } from '../api/access.tsx';
import { DeskContext } from '../api/desk.ts';
import { FeedProvider, useFills } from '../api/feed.tsx';
import { useDeskQuery } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { useSession } from '../api/session.tsx';
import { useTicks } from '../api/ticks.ts';
import { useKept } from '../api/use-kept.ts';
import { Announcer, useAnnouncement } from '../ui/announcer.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { Closed } from './dead-ends.tsx';
import classes from './shell.module.css';
import { Brand, Navigation } from './sidebar.tsx';
import { TopBar } from './top-bar.tsx';

const FillNotes = lazy(() => import('../features/orders/fill-notes.tsx'));

const LOST = 'The connection to the server is lost';
/** A practice's time is shown to the minute. */
const MARKET_TIME_MS = 20_000;

export function Shell() {
  const query = useKept(useDeskQuery());
  return (
    <FeedProvider cursor={query[0].data?.feedCursor}>
      <ViewerContext value={query[0].data?.viewer}>
        <Frame query={query} />
      </ViewerContext>
    </FeedProvider>
  );
}

function AllowedPage() {
  const path = useMatches({ select: (matches) => matches.at(-1)?.fullPath ?? '/' });
  const mayOpen = useMayOpen();
  return mayOpen(path) ? <Outlet /> : <Closed />;
}

function Frame({ query }: { query: ReturnType<typeof useDeskQuery> }) {
  const ticks = useTicks(MARKET_TIME_MS, query[0].data?.desk.practice ?? false);
  const { status, reconnects, rechecks } = useSession();
  const [{ data }] = useRefresh(query, ticks + rechecks);
  const fills = useFills();
  const regained = reconnects > 0 ? 'Connected again' : null;
  useAnnouncement(status === 'offline' ? LOST : regained);
  return (
    <div className={classes.shell}>
      <aside className={classes.sidebar}>
        <a href="#main" className={classes.skip}>
          Skip to the content
        </a>
        <Brand />
        <Navigation />
      </aside>
      <div>
        <TopBar desk={data?.desk} viewer={data?.viewer} />
        <main id="main" tabIndex={-1} className={classes.main}>
          {status === 'offline' && (
            <Box mb="md">
              <Notice kind="caution" title={LOST}>
                What you see may be out of date. This page catches up by itself when the server is
                back.
              </Notice>
            </Box>
          )}
          {data ? (
            <DeskContext value={data.desk}>
              <AllowedPage />
            </DeskContext>
          ) : (
            <Loaded query={query} what="the desk">
              {() => null}
            </Loaded>
          )}
          <Suspense>{fills.length > 0 && <FillNotes fills={fills} />}</Suspense>
          <Announcer />
        </main>
      </div>
    </div>
  );
}
