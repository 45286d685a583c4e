import { Button } from '@mantine/core';
import { IconPlayerStop, IconSpy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Needs } from '../../api/access.tsx';
import { useRunCancelMutation, type RunDetailFragment } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { AutopilotTag } from '../../finance/autopilot-tag.tsx';
import { lookOfCall } from '../../finance/call.ts';
import { formatDay, formatInstant } from '../../finance/dates.ts';
import { RunLabels } from '../../finance/labels.tsx';
import { DEPTHS, isActive, nodeName, OUTLOOKS, RUN_STATUSES } from '../../finance/vocabulary.ts';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Tag } from '../../ui/tag.tsx';
import { AskAgain } from './ask-again.tsx';
import { waitOf } from './steps.ts';

const PURPOSES = {
  NEWSROOM: { label: 'Newsroom', title: 'A scan started it. Everyone can read it.' },
  SAMPLE: { label: 'Sample', title: 'Part of the demo trader’s simulated history.' },
  COACHING: { label: 'For you', title: 'A scan found a move in a symbol that you hold or watch.' },
};

function announcementOf({ status, steps, decisions }: RunDetailFragment): string {
  const running = steps.filter((step) => step.status === 'RUNNING');
  const working = running.filter((step) => !waitOf(step)).map(({ node }) => nodeName(node));
  if (working.length > 0) return `Working: ${[...new Set(working)].join(', ')}`;
  const wait = running.map(waitOf).find(Boolean);
  if (wait) return wait;
  const calls = decisions.map(
    (decision) => `${decision.instrument.symbol}: ${lookOfCall(decision).label}`,
  );
  return [RUN_STATUSES[status].label, ...calls].join('. ');
}

function leadOf({ date, depth, outlook, asOf }: RunDetailFragment): string {
  if (!depth || !outlook) return `Why did it move on ${formatDay(date ?? asOf)}?`;
  return `${DEPTHS[depth]} depth · ${OUTLOOKS[outlook]} outlook · as of ${formatInstant(asOf)}`;
}

/** The frame of a run of either kind: what was asked, its labels, and the way to stop it. */
export function RunPage({ run, children }: { run: RunDetailFragment; children: ReactNode }) {
  const [, cancel] = useRunCancelMutation();
  const { attempt, busy, problem } = useAttempt();
  const active = isActive(run.status);
  const symbols = run.symbols.join(', ');
  useAnnouncement(announcementOf(run));
  const cancelButton = (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconPlayerStop size={14} aria-hidden />}
      loading={busy}
      // The button is about to go, and would take the focus with it.
      onClick={() =>
        void attempt(() => cancel({ id: run.id })).then(() => document.querySelector('h1')?.focus())
      }
    >
      Cancel
    </Button>
  );
  return (
    <Page
      // The title is the tab's too, and so goes into the browser's history.
      title={run.incognito ? 'Incognito run' : symbols}
      lead={run.incognito ? `${symbols} · ${leadOf(run)}` : leadOf(run)}
      tags={
        <>
          <Tag {...RUN_STATUSES[run.status]} />
          {run.incognito && (
            <Tag label="Incognito" tone="violet" icon={<IconSpy size={13} aria-hidden />} />
          )}
          {run.purpose !== 'REQUEST' && run.purpose !== 'AUTOPILOT' && (
            <Tag {...PURPOSES[run.purpose]} tone="accent" />
          )}
          <AutopilotTag session={run.autopilotSession} />
          <RunLabels run={run} />
        </>
      }
      actions={
        <Needs scope="RESEARCH">
          {active ? run.purpose !== 'NEWSROOM' && cancelButton : <AskAgain run={run} />}
        </Needs>
      }
    >
      {run.incognito && (
        <Notice title="Leaving or reloading this page drops the run">
          Nothing of it is stored, and it read none of your trades. If the page stays open, the run
          is dropped 15 minutes after it ends.
        </Notice>
      )}
      {run.retryOf && (
        <Notice
          title="This is a retry"
          action={
            <LinkButton variant="default" size="xs" to="/runs/$id" params={{ id: run.retryOf.id }}>
              Open the earlier run
            </LinkButton>
          }
        >
          It keeps the facts and the finished steps of an earlier run.
        </Notice>
      )}
      {problem && (
        <Notice kind="failure" title="The run was not cancelled">
          {problem}
        </Notice>
      )}
      {run.replay && run.engine === 'MODEL' && (
        <Notice title="This is a replay">
          The agents were told nothing later than its time, but a model trained since may remember
          what happened.
        </Notice>
      )}
      {children}
    </Page>
  );
}
