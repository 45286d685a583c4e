import { Switch } from '@mantine/core';
import { useState } from 'react';
import { useClient } from 'urql';
import { useStorageName } from '../../api/access.tsx';
import { errorText } from '../../api/error-text.ts';
import { AutopilotSessionsDocument, type AutopilotSessionsQuery } from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';
import { LATEST_ENDED, markOf } from './notices.ts';
import { mayNotify, useNotificationChoice } from './session-notifier.tsx';
import { raiseMark } from './told-mark.ts';

export function NotificationSwitch() {
  const client = useClient();
  const profile = useStorageName();
  const [chosen, choose] = useNotificationChoice();
  const [problem, setProblem] = useState<string | null>(null);

  /** Gives what went wrong, or null. The mark is set first, so that no tab tells of the past. */
  async function switchOn(): Promise<string | null> {
    if (!('Notification' in window) || !isSecureContext)
      return 'This browser shows notifications only over HTTPS or on localhost, if at all.';
    if ((await Notification.requestPermission()) !== 'granted')
      return 'The browser blocks them. Allow notifications in its settings for this site.';
    const { data, error } = await client.query<AutopilotSessionsQuery>(
      AutopilotSessionsDocument,
      LATEST_ENDED,
      { requestPolicy: 'network-only' },
    );
    if (!data) return errorText(error);
    await raiseMark(profile, markOf(data.autopilotSessions.nodes));
    choose(true);
    return null;
  }

  async function set(wanted: boolean) {
    choose(false);
    const failure = wanted ? await switchOn().catch(String) : null;
    setProblem(failure);
    if (failure) announce(failure);
  }

  return (
    <Switch
      label="Desktop notifications"
      description="When a session completes or fails, while Candor is open in this browser."
      error={problem}
      checked={chosen && mayNotify()}
      onChange={({ currentTarget }) => void set(currentTarget.checked)}
    />
  );
}
