import { VisuallyHidden } from '@mantine/core';
import { useEffect, useSyncExternalStore } from 'react';

let message = '';
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announce(text: string): void {
  message = text;
  for (const listener of listeners) listener();
}

export function useAnnouncement(text: string | null): void {
  useEffect(() => {
    if (text !== null) announce(text);
  }, [text]);
}

/** The app's one live region. */
export function Announcer() {
  return (
    <VisuallyHidden component="output" aria-live="polite">
      {useSyncExternalStore(subscribe, () => message)}
    </VisuallyHidden>
  );
}
