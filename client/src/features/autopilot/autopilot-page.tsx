import { Divider } from '@mantine/core';
import { Needs } from '../../api/access.tsx';
import { useAutopilotSessionStartMutation } from '../../api/generated.ts';
import { useTicks } from '../../api/ticks.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Editable } from '../../ui/editable.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ModePanel } from './mode-panel.tsx';
import { NotificationSwitch } from './notification-switch.tsx';
import { PauseNotice } from './pause-notice.tsx';
import { PreferencesForm } from './preferences-form.tsx';
import { SessionHistory } from './session-history.tsx';
import { SessionPanel, type OrdersView } from './session-panel.tsx';
import { useAutopilot, useSessions } from './use-autopilot.ts';

/** The market opens and closes with no event. */
const REREAD_MS = 60_000;

export function AutopilotPage({ orders }: { orders: OrdersView }) {
  const query = useAutopilot(useTicks(REREAD_MS));
  const state = query[0].data?.autopilot;
  const latest = useSessions({ first: 1 })[0].data?.autopilotSessions.nodes[0];
  const shownId = (state?.activeSession ?? latest)?.id;
  const [, start] = useAutopilotSessionStartMutation();
  const { attempt, busy, problem } = useAttempt();
  const mayTrade = state?.mode === 'TRADING' && !state.pause;
  const runNow = (dryRun: boolean) => (
    <BusyButton
      variant={dryRun && mayTrade ? 'default' : 'filled'}
      busy={busy || Boolean(state?.activeSession)}
      onClick={() => void attempt(() => start({ dryRun }))}
    >
      {dryRun ? 'Dry run now' : 'Run now'}
    </BusyButton>
  );
  return (
    <Page
      title="Autopilot"
      lead="Finds candidates, analyzes them with all that you hold, and trades on paper."
      actions={
        state && (
          <Needs scope="TRADE">
            {runNow(true)}
            {mayTrade && runNow(false)}
          </Needs>
        )
      }
    >
      {problem && (
        <Notice kind="failure" title="No session was started">
          {problem}
        </Notice>
      )}
      <Loaded query={query} what="the autopilot" height={320}>
        {({ autopilot }) => (
          <>
            {autopilot.pause && <PauseNotice {...autopilot.pause} />}
            <ModePanel state={autopilot} />
            {shownId && (
              <SessionPanel key={shownId} id={shownId} title="Latest session" orders={orders} />
            )}
            <SessionHistory />
            <Panel title="Preferences" hint="The risk gate and the order guards always apply too.">
              <Editable scope="TRADE">
                <PreferencesForm state={autopilot} />
              </Editable>
              <Needs scope="TRADE">
                <Divider my="md" />
                <NotificationSwitch />
              </Needs>
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
