import { Button, Group, Loader, Text } from '@mantine/core';
import { lazy, useEffect, useState, type FunctionComponent } from 'react';
import { servedApp } from '../api/served-app.ts';

const ASK_EVERY_MS = 1500;
const RELOADED_KEY = 'candor-reloaded-at';
/** A file that is missing again this soon after a reload will not come by reloading. */
const RELOAD_PAUSE_MS = 10_000;

/** A browser remembers a failed import, so only loading the page anew can bring the part. */
function MissingPart() {
  return (
    <Group gap="xs">
      <Text size="sm" c="dimmed">
        A part of the app did not load.
      </Text>
      <Button variant="default" size="xs" onClick={() => location.reload()}>
        Reload
      </Button>
    </Group>
  );
}

/** Nothing can have been typed into a page that never came, so it reloads unasked. */
function MissingPage() {
  const [stuck, setStuck] = useState(false);
  useEffect(() => {
    let shown = true;
    async function reloadOnceServed() {
      const app = await servedApp();
      if (!shown) return;
      if (app === 'unreachable')
        return void setTimeout(() => void reloadOnceServed(), ASK_EVERY_MS);
      const sinceMs = Date.now() - Number(sessionStorage.getItem(RELOADED_KEY));
      if (app === 'same' && sinceMs < RELOAD_PAUSE_MS) return setStuck(true);
      sessionStorage.setItem(RELOADED_KEY, String(Date.now()));
      location.reload();
    }
    void reloadOnceServed();
    return () => void (shown = false);
  }, []);
  if (stuck) return <MissingPart />;
  return (
    <Group gap="xs">
      <Loader size="xs" />
      <Text size="sm" c="dimmed">
        Waiting for the server…
      </Text>
    </Group>
  );
}

/** Code may not come, because the server has stopped or an upgrade has replaced its file. */
type Load<Props> = () => Promise<{ default: FunctionComponent<Props> }>;

export const orReload =
  <Props,>(load: Load<Props>): Load<Props> =>
  () =>
    load().catch(() => ({ default: MissingPage }));

export const lazyPart = <Props,>(load: Load<Props>) =>
  lazy<FunctionComponent<Props>>(() => load().catch(() => ({ default: MissingPart })));
