import { Group, Loader, Text } from '@mantine/core';
import { IconPlaneOff } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ComponentType } from 'react';
import { Needs } from '../../api/access.tsx';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  useAutopilotSessionCancelMutation,
  useAutopilotSessionQuery,
  type OrderFieldsFragment,
  type SessionDetailFragment,
} from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Money } from '../../finance/numbers.tsx';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { lookOfSession, STAGES } from './autopilot-words.ts';
import { CandidateTable } from './candidate-table.tsx';
import { SessionTags } from './session-tags.tsx';

export type OrdersView = ComponentType<{ label: string; orders: OrderFieldsFragment[] }>;

const STAGE_ORDER = Object.keys(STAGES);

function Progress({ id, stage, deadline }: SessionDetailFragment) {
  const [, cancel] = useAutopilotSessionCancelMutation();
  const { attempt, busy, problem } = useAttempt();
  const step = STAGE_ORDER.indexOf(stage);
  return (
    <>
      <Group gap="xs">
        <Loader size="xs" aria-hidden />
        <Text fw={620}>{STAGES[stage]}</Text>
        <Text size="sm" c="dimmed" mr="auto">
          {step > 0 && `Step ${step} of ${STAGE_ORDER.length - 1}. `}It must end by{' '}
          {formatInstant(deadline)}.
        </Text>
        <Needs scope="TRADE">
          <BusyButton busy={busy} onClick={() => void attempt(() => cancel({ id }))}>
            Cancel the session
          </BusyButton>
        </Needs>
      </Group>
      {problem && (
        <Notice kind="failure" title="The session was not cancelled">
          {problem}
        </Notice>
      )}
    </>
  );
}

function Session({
  session,
  orders: Orders,
}: {
  session: SessionDetailFragment;
  orders: OrdersView;
}) {
  const { finishedAt, summary, equity, run, candidates } = session;
  useAnnouncement(`Session: ${finishedAt ? lookOfSession(session).label : STAGES[session.stage]}`);
  return (
    <>
      <Group gap={6}>
        <SessionTags session={session} />
        <Text size="sm" c="dimmed">
          {formatInstant(session.asOf)} · {session.scheduled ? 'On schedule' : 'Started by you'}
          {equity && (
            <>
              {' · Equity '}
              <Money value={equity} />
            </>
          )}
          {run && (
            <>
              {' · '}
              <Link to="/runs/$id" params={{ id: run.id }}>
                See the analysis
              </Link>
            </>
          )}
        </Text>
      </Group>
      {!finishedAt && <Progress {...session} />}
      {session.status === 'FAILED' || session.overdue ? (
        <Notice kind="failure">{summary}</Notice>
      ) : (
        summary && <Text>{summary}</Text>
      )}
      {[...new Set(session.errors)].map((error) => (
        <Notice key={error} kind="caution">
          {error}
        </Notice>
      ))}
      {candidates.length > 0 && <CandidateTable candidates={candidates} />}
      {session.orders.length > 0 && <Orders label="Its orders" orders={session.orders} />}
    </>
  );
}

export function SessionPanel(props: { id: string; title: string; orders: OrdersView }) {
  const query = useTradingRefresh(
    useAutopilotSessionQuery({ variables: { id: props.id } }),
    useFeedRevision('AUTOPILOT_SESSION', 'DECISION'),
  );
  return (
    <Panel title={props.title}>
      <Loaded query={query} what="the session" height={240}>
        {({ node }) =>
          node?.__typename === 'AutopilotSession' ? (
            <Session session={node} orders={props.orders} />
          ) : (
            <Empty icon={IconPlaneOff} title="No such session">
              It may belong to the other profile, or to a practice.
            </Empty>
          )
        }
      </Loaded>
    </Panel>
  );
}
