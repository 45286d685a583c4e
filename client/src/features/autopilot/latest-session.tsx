import { Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { formatInstant } from '../../finance/dates.ts';
import { Panel } from '../../ui/panel.tsx';
import { STAGES } from './autopilot-words.ts';
import { PauseNotice } from './pause-notice.tsx';
import { SessionTags } from './session-tags.tsx';
import { useAutopilot, useSessions } from './use-autopilot.ts';

/** What the autopilot last did, and any pause. Takes no room while it is off and idle. */
export function LatestSession() {
  const autopilot = useAutopilot()[0].data?.autopilot;
  const session = useSessions({ first: 1 })[0].data?.autopilotSessions.nodes[0];
  if (!autopilot || !session || (autopilot.mode === 'OFF' && !autopilot.activeSession)) return null;
  return (
    <Panel title="The autopilot’s latest session">
      <Stack gap="xs">
        {autopilot.pause && <PauseNotice {...autopilot.pause} />}
        <Group gap={6}>
          <Link to="/autopilot/$id" params={{ id: session.id }}>
            {formatInstant(session.asOf)}
          </Link>
          <SessionTags session={session} />
        </Group>
        <Text size="sm">{session.summary ?? STAGES[session.stage]}</Text>
      </Stack>
    </Panel>
  );
}
