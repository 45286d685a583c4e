import { Box, Button } from '@mantine/core';
import { useRouter } from '@tanstack/react-router';
import { useEffect, useState } from 'react';
import { servedApp } from '../api/served-app.ts';
import { useSession } from '../api/session.tsx';
import { useAnnouncement } from '../ui/announcer.tsx';
import { Notice } from '../ui/notice.tsx';

const LOST = 'The connection to the server is lost';
const UPGRADED = 'Candor has been upgraded';

/** The old app still works against a newer server, so what is being typed can be finished first. */
function UpgradeNotice() {
  const router = useRouter();
  useEffect(
    () =>
      router.subscribe('onResolved', ({ pathChanged, toLocation }) => {
        // A reload would drop an incognito run that has just begun.
        if (pathChanged && !toLocation.pathname.startsWith('/runs/')) location.reload();
      }),
    [router],
  );
  useAnnouncement(UPGRADED);
  const reload = (
    <Button variant="default" size="xs" onClick={() => location.reload()}>
      Reload now
    </Button>
  );
  return (
    <Notice title={UPGRADED} action={reload}>
      This tab loads the new version when you go to another page.
    </Notice>
  );
}

/** Says when the server is gone, and when it has come back as another version. */
export function ServerNotices() {
  const { status, reconnects } = useSession();
  const [upgraded, setUpgraded] = useState(false);
  useEffect(() => {
    if (reconnects > 0) void servedApp().then((app) => setUpgraded(app === 'upgraded'));
  }, [reconnects]);
  const offline = status === 'offline';
  const regained = reconnects > 0 ? 'Connected again' : null;
  useAnnouncement(offline ? LOST : regained);
  if (!offline && !upgraded) return null;
  return (
    <Box mb="md">
      {offline ? (
        <Notice kind="caution" title={LOST}>
          What you see may be out of date. This page catches up by itself when the server is back.
        </Notice>
      ) : (
        <UpgradeNotice />
      )}
    </Box>
  );
}
