import { useEffect, useRef, useState } from 'react';
import { sendBeacon } from '../../api/beacon.ts';
import { RunDropDocument } from '../../api/generated.ts';
import { useIncognitoScreen } from '../../api/incognito.ts';
import { announce } from '../../ui/announcer.tsx';

/** The client's cache still holds these runs, and the Back button must not show them. */
const droppedIds = new Set<string>();

/** Drops an incognito run when its page closes or its route is left. Says whether it is dropped. */
export function useDropOnLeaving(id: string, incognito: boolean): boolean {
  const [dropped, setDropped] = useState(() => droppedIds.has(id));
  const leaving = useRef<ReturnType<typeof setTimeout>>(undefined);
  useIncognitoScreen(incognito && !dropped);
  useEffect(() => {
    if (!incognito) return undefined;
    function drop() {
      if (droppedIds.has(id)) return;
      droppedIds.add(id);
      sendBeacon(RunDropDocument, { id });
      // The live region outlasts the route, and its last words name the symbols.
      announce('The incognito run was dropped');
      // The browser may keep this page whole, to show it again on Back.
      setDropped(true);
    }
    clearTimeout(leaving.current);
    addEventListener('pagehide', drop);
    return () => {
      removeEventListener('pagehide', drop);
      // StrictMode undoes an effect and does it again at once, which is no leaving.
      leaving.current = setTimeout(drop);
    };
  }, [id, incognito]);
  return dropped;
}
