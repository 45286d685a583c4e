import { useLocalStorage } from '@mantine/hooks';
import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useStorageName } from '../../api/access.tsx';
import { LATEST_ENDED, markOf, noticesOf } from './notices.ts';
import { raiseMark } from './told-mark.ts';
import { useSessions } from './use-autopilot.ts';

export const mayNotify = () => 'Notification' in window && Notification.permission === 'granted';

/** For this browser and profile. Every tab follows a change. */
export function useNotificationChoice() {
  return useLocalStorage({
    key: `candor-notifications-${useStorageName()}`,
    defaultValue: false,
    getInitialValueInEffect: false,
  });
}

/** Of all the tabs that learn of an ending, the one that raises the mark past it tells of it. */
export function SessionNotifier() {
  const profile = useStorageName();
  const navigate = useNavigate();
  const sessions = useSessions(LATEST_ENDED)[0].data?.autopilotSessions.nodes;

  useEffect(() => {
    if (!sessions || !mayNotify()) return;
    const tell = (mark: number | null) => {
      if (mark === null) return;
      for (const { id, title, body } of noticesOf(sessions, mark, Date.now())) {
        const options = { body: body ?? undefined, tag: id, icon: '/favicon.svg' };
        new Notification(title, options).addEventListener('click', () => {
          window.focus();
          void navigate({ to: '/autopilot/$id', params: { id } });
        });
      }
    };
    raiseMark(profile, markOf(sessions)).then(tell).catch(reportError);
  }, [sessions, profile, navigate]);

  return null;
}
