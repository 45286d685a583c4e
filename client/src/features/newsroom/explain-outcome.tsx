import { Button, Group } from '@mantine/core';
import { useFeedRevision } from '../../api/feed.tsx';
import { useEarlierMovesQuery, useNewsroomRunQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { addDays, formatDay } from '../../finance/dates.ts';
import { changeText } from '../../finance/numbers.tsx';
import { counted, isActive, RUN_STATUSES } from '../../finance/vocabulary.ts';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';

const SPAN_DAYS = 365;

interface Props {
  onTryDay: (date: string) => void;
}

function EarlierMove({ symbol, to, onTryDay }: Props & { symbol: string; to: string }) {
  const [{ data }] = useEarlierMovesQuery({
    variables: { symbol, from: addDays(to, -SPAN_DAYS), to },
  });
  const last = data?.instrument?.anomalies.at(-1);
  return (
    last && (
      <Button size="xs" onClick={() => onTryDay(last.date)}>
        Try {formatDay(last.date)} ({changeText(last.change)})
      </Button>
    )
  );
}

export function ExplainOutcome({ id, onTryDay }: Props & { id: string }) {
  const [{ data }] = useRefresh(useNewsroomRunQuery({ variables: { id } }), useFeedRevision('RUN'));
  const run = data?.run;
  const ended = run && !isActive(run.status) ? run : null;
  const ordinary = ended?.move?.statistics.isAnomaly === false;
  const failure = ended?.steps.find(({ message }) => message !== null)?.message;
  const written = ended?.drafts.length ?? 0;
  const wrote = written > 0 ? `The move has ${counted(written, 'draft')} in those voices.` : null;
  const outcome = ordinary
    ? 'An ordinary day, so there is nothing to write about.'
    : [wrote, failure].filter(Boolean).join(' ');
  useAnnouncement(outcome || null);
  if (!run?.date) return null;
  const [symbol = ''] = run.symbols;
  const actions = (
    <Group gap="xs">
      {written > 0 && (
        <LinkButton size="xs" to="/drafts" search={{ symbol }}>
          Review them
        </LinkButton>
      )}
      {ordinary && <EarlierMove symbol={symbol} to={run.date} onTryDay={onTryDay} />}
      <LinkButton variant="default" size="xs" to="/runs/$id" params={{ id }}>
        Open the run
      </LinkButton>
    </Group>
  );
  return (
    <Notice
      kind={failure ? 'warning' : 'info'}
      title={`${symbol} on ${formatDay(run.date)}`}
      action={actions}
    >
      {outcome || RUN_STATUSES[run.status].label}
    </Notice>
  );
}
