import { useEffect, useSyncExternalStore } from 'react';

let screens = 0;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function count(change: number): void {
  screens += change;
  for (const listener of listeners) listener();
}

/** Tells the rest of the app that the page on show is an incognito one. */
export function useIncognitoScreen(incognito: boolean): void {
  useEffect(() => {
    if (!incognito) return undefined;
    count(1);
    return () => count(-1);
  }, [incognito]);
}

export const useIncognito = (): boolean => useSyncExternalStore(subscribe, () => screens > 0);
