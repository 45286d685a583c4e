import { Button, Group, Loader, Text } from '@mantine/core';
import { lazy, useEffect, useState, type FunctionComponent } from 'react';
import { servedApp } from '../api/served-app.ts';

const ASK_EVERY_MS = 1500;
const RELOADED_KEY = 'candor-reloaded-at';
/** A file that is missing again this soon after a reload will not come by reloading. */
const RELOAD_PAUSE_MS = 10_000;

/** A browser remembers a failed import, so only loading the page anew can bring the part. */
function Missing() {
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
  return (
    <Group gap="xs">
      {!stuck && <Loader size="xs" />}
      <Text size="sm" c="dimmed">
        {stuck ? 'A part of the app did not load.' : 'Waiting for the server…'}
      </Text>
      {stuck && (
        <Button variant="default" size="xs" onClick={() => location.reload()}>
          Reload
        </Button>
      )}
    </Group>
  );
}

type Load<Props> = () => Promise<{ default: FunctionComponent<Props> }>;

/** For code that may not come, because the server has stopped or an upgrade has replaced the file. */
export const orReload =
  <Props,>(load: Load<Props>): Load<Props> =>
  () =>
    load().catch(() => ({ default: Missing }));

export const lazyPart = <Props,>(load: Load<Props>) => lazy(orReload(load));
