import { useEffect, useState } from 'react';
import { useSession } from './session.tsx';

/** A revision for what changes with no event, such as a price. It rests in a hidden or offline tab. */
export function useTicks(everyMs: number, wanted = true): number {
  const [ticks, setTicks] = useState(0);
  const running = useSession().status !== 'offline' && wanted;
  useEffect(() => {
    if (!running) return undefined;
    const tick = () => !document.hidden && setTicks((before) => before + 1);
    const timer = setInterval(tick, everyMs);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [everyMs, running]);
  return ticks;
}
