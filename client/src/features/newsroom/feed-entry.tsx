import { Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { memo } from 'react';
import type { FeedEntryFragment, FeedMoveFragment, RunEventType } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { CauseTags } from '../../finance/labels.tsx';
import { Change, Quantity } from '../../finance/numbers.tsx';
import { ACTIONS, counted, nodeName, STRENGTHS } from '../../finance/vocabulary.ts';
import { Tag, type Look } from '../../ui/tag.tsx';
import classes from './newsroom.module.css';

const TYPES: Record<RunEventType, Look> = {
  RUN_STARTED: { label: 'Run started', tone: 'accent' },
  NODE_STARTED: { label: 'Step started', tone: 'neutral' },
  NODE_WAITING: { label: 'Waiting', tone: 'amber' },
  NODE_RESUMED: { label: 'Resumed', tone: 'neutral' },
  NODE_COMPLETED: { label: 'Step done', tone: 'teal' },
  NODE_FAILED: { label: 'Step failed', tone: 'loss' },
  COACHING_WARNING: { label: 'Coach warns', tone: 'orange' },
  CONTENT_READY: { label: 'Drafts ready', tone: 'violet' },
  RUN_COMPLETED: { label: 'Run done', tone: 'gain' },
  RUN_FAILED: { label: 'Run failed', tone: 'loss' },
  RUN_CANCELLED: { label: 'Cancelled', tone: 'amber' },
};

const timeFormat = new Intl.DateTimeFormat('en-US', { timeStyle: 'medium', hourCycle: 'h23' });

function Anomaly({ statistics: { isAnomaly, change, priceZScore } }: FeedMoveFragment) {
  return (
    <>
      {isAnomaly ? 'Unusual move' : 'Ordinary day'}: <Change value={change} />, z-score{' '}
      <Quantity value={priceZScore} decimals={1} unknown="Too few days of prices" /> (beyond ±2 is
      far from its recent prices)
    </>
  );
}

function Cause(move: FeedMoveFragment) {
  const [best] = move.evidence;
  return (
    <>
      <CauseTags {...move} /> {move.strength && <Tag {...STRENGTHS[move.strength]} />}{' '}
      {best && (
        <>
          <br />
          Best headline, score <Quantity value={best.score} decimals={2} />: “{best.article.title}”
        </>
      )}
    </>
  );
}

function detailOf(event: FeedEntryFragment) {
  switch (event.__typename) {
    case 'MoveEvent':
      return event.node === 'anomaly_detection' ? (
        <Anomaly {...event.move} />
      ) : (
        <Cause {...event.move} />
      );
    case 'DraftsEvent':
      return event.note ? `No drafts. ${event.note}` : counted(event.drafts.length, 'draft');
    case 'CoachingEvent': {
      const { warning, advice } = event.coaching;
      return `Only you see this. ${(event.type === 'COACHING_WARNING' && warning) || advice}`;
    }
    case 'DecisionEvent':
      return <Tag {...ACTIONS[event.decision.finalAction]} />;
    case 'NodeFailedEvent':
      return event.message;
    case 'NodeWaitEvent':
      return event.waitingFor;
    case 'RunStatusEvent':
      return event.reason;
    default:
      return null;
  }
}

export const FeedEntry = memo(function FeedEntry({ event }: { event: FeedEntryFragment }) {
  const { type, node, symbol, at, run } = event;
  const detail = detailOf(event);
  return (
    <li className={classes.event}>
      <span>
        <Tag {...TYPES[type]} />
      </span>
      <span>
        <Link to="/runs/$id" params={{ id: run.id }}>
          <b>{symbol ?? run.symbols.join(', ')}</b>
        </Link>{' '}
        {node && <span className={classes.node}>· {nodeName(node)}</span>}
      </span>
      <time dateTime={at} title={formatInstant(at)}>
        {timeFormat.format(new Date(at))}
      </time>
      {detail && (
        <Text size="sm" lineClamp={4} className={classes.detail}>
          {detail}
        </Text>
      )}
    </li>
  );
});
