import { IconPlane } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { ExplainedTag } from '../../ui/explained-tag.tsx';
import { lookOfState, MODES } from './autopilot-words.ts';
import { SessionNotifier, useNotificationChoice } from './session-notifier.tsx';
import { useAutopilot } from './use-autopilot.ts';

/** For the top bar, which is on every page, and so also sends the notifications. */
export default function AutopilotStatus() {
  const autopilot = useAutopilot()[0].data?.autopilot;
  const [notifying] = useNotificationChoice();
  if (!autopilot) return null;
  const { label, tone } = lookOfState(autopilot);
  const atWork = autopilot.activeSession ? ', at work' : '';
  return (
    <>
      <ExplainedTag
        tone={tone}
        label={`Autopilot: ${label.toLowerCase()}${atWork}`}
        icon={<IconPlane size={13} aria-hidden />}
      >
        {autopilot.pause?.message ?? MODES[autopilot.mode].meaning}{' '}
        <Link to="/autopilot">Open the autopilot</Link>.
      </ExplainedTag>
      {notifying && <SessionNotifier />}
    </>
  );
}
