import { Outlet, useMatches, useRouter } from '@tanstack/react-router';
import { Suspense, useEffect, useRef } from 'react';
import { useMayOpen, ViewerContext } from '../api/access.tsx';
import { DeskContext } from '../api/desk.ts';
import { FeedProvider, useFills } from '../api/feed.tsx';
import { useDeskQuery } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { useSession } from '../api/session.tsx';
import { useTicks } from '../api/ticks.ts';
import { useKept } from '../api/use-kept.ts';
import { Announcer } from '../ui/announcer.tsx';
import { lazyPart } from '../ui/lazy-part.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Closed } from './dead-ends.tsx';
import { PageTabs } from './page-tabs.tsx';
import { ServerNotices } from './server-notices.tsx';
import classes from './shell.module.css';
import { Brand, Navigation } from './sidebar.tsx';
import { TopBar } from './top-bar.tsx';

const FillNotes = lazyPart(() => import('../features/orders/fill-notes.tsx'));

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

/** On a new page, the keyboard carries on from its top and not from the link that led there. */
function useFocusOnArrival() {
  const router = useRouter();
  const main = useRef<HTMLElement>(null);
  useEffect(
    () =>
      router.subscribe('onRendered', ({ fromLocation, pathChanged }) => {
        if (fromLocation && pathChanged && !main.current?.contains(document.activeElement))
          main.current?.focus({ preventScroll: true });
      }),
    [router],
  );
  return main;
}

function Frame({ query }: { query: ReturnType<typeof useDeskQuery> }) {
  const ticks = useTicks(MARKET_TIME_MS, query[0].data?.desk.practice ?? false);
  const { rechecks } = useSession();
  const [{ data }] = useRefresh(query, ticks + rechecks);
  const fills = useFills();
  const main = useFocusOnArrival();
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
        <main ref={main} id="main" tabIndex={-1} className={classes.main}>
          <ServerNotices />
          {data ? (
            <DeskContext value={data.desk}>
              <PageTabs />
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
