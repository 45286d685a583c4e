import { useEffect, useState } from 'react';

/** Live enough to trade by, and far inside a broker's 200 requests a minute. */
const TICK_MS = 10_000;

/** A revision for `useRefresh`. It rises while the tab is visible, and at once on a return to it. */
export function usePriceTick(everyMs = TICK_MS): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const tick = () => {
      if (document.visibilityState === 'visible') setTicks((before) => before + 1);
    };
    const timer = setInterval(tick, everyMs);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [everyMs]);
  return ticks;
}
