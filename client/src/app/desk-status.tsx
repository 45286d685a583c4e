import { Code } from '@mantine/core';
import { IconCpu, IconPointFilled } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { Needs } from '../api/access.tsx';
import type { Desk } from '../api/desk.ts';
import { useSession } from '../api/session.tsx';
import type { SocketStatus } from '../api/socket.ts';
import { ExplainedTag } from '../ui/explained-tag.tsx';
import { Points } from '../ui/points.tsx';
import type { Look } from '../ui/tag.tsx';

const CONNECTIONS: Record<SocketStatus, Look & { meaning: string }> = {
  connecting: { label: 'Connecting', tone: 'neutral', meaning: 'Reaching the Candor server.' },
  live: {
    label: 'Connected',
    tone: 'gain',
    meaning: 'Runs, orders, moves and drafts update as they happen.',
  },
  offline: {
    label: 'Disconnected',
    tone: 'amber',
    meaning: 'The server does not answer. Nothing is lost: the page catches up when it is back.',
  },
};

function Setup({ desk }: { desk: Desk }) {
  const cpu = <IconCpu size={13} aria-hidden />;
  return (
    <>
      {desk.marketSource === null ? (
        <ExplainedTag tone="teal" label="Simulated market">
          There is no source of real prices, so only the fictional .DEMO symbols work. Set{' '}
          <Code>MARKET_DATA_DIR</Code>, or start without <Code>OFFLINE</Code>, for real ones.
        </ExplainedTag>
      ) : (
        <ExplainedTag label="Paper only">
          Candor never trades real money. Real prices come from {desk.marketSource}; symbols that
          end in .DEMO are simulated.
        </ExplainedTag>
      )}
      {desk.engine === 'RULES' ? (
        <ExplainedTag icon={cpu} label="RULES engine">
          No language model is set, so small fixed rules weigh the facts and the prose comes from
          templates. The figures are computed the same way with either engine.{' '}
          <Needs scope="ADMIN_OR_LOCAL">
            <Link to="/setup">Set up a model</Link>.
          </Needs>
        </ExplainedTag>
      ) : (
        <ExplainedTag icon={cpu} tone="accent" label="Model engine">
          A language model writes and weighs. Code computes every figure that it is given.
          <Points points={desk.models.map(({ role, model }) => `${role}: ${model}`)} />
        </ExplainedTag>
      )}
    </>
  );
}

export function DeskStatus({ desk }: { desk: Desk | undefined }) {
  const { meaning, ...look } = CONNECTIONS[useSession().status];
  return (
    <>
      {desk && <Setup desk={desk} />}
      <ExplainedTag {...look} icon={<IconPointFilled size={12} aria-hidden />}>
        {meaning}
      </ExplainedTag>
    </>
  );
}
