import { Text } from '@mantine/core';
import {
  useDecisionWatchQuery,
  type FigureFragment,
  type ThesisCloseReason,
  type WatchFragment,
} from '../../api/generated.ts';
import { useFeedRevision } from '../../api/feed.tsx';
import { useRecordRefresh } from '../../api/refresh.ts';
import { useTicks } from '../../api/ticks.ts';
import { formatInstant } from '../../finance/dates.ts';
import { DecideAgain } from '../../finance/decide-again.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { TriggerTable } from './trigger-table.tsx';

/** A check that meets nothing has no event. */
const REREAD_MS = 60_000;

const CLOSED_BY: Record<ThesisCloseReason, string> = {
  REPLACED: 'a newer decision replaced it',
  EXPIRED: 'its month was over',
  SOLD: 'the position was closed',
};

function standingOf({ until, closeReason, replaced }: WatchFragment): string {
  const end = until && formatInstant(until);
  if (closeReason) return `Closed on ${end}, when ${CLOSED_BY[closeReason]}.`;
  if (replaced)
    return 'A newer decision has replaced it. Its stop and target are watched while you hold what it bought.';
  return end
    ? `Watched until ${end}, or until a newer decision.`
    : 'Watched while you hold the symbol, or until a newer decision.';
}

interface Props {
  decisionId: string;
  figures: readonly FigureFragment[];
}

/** Takes no room for a decision that is not watched, such as a replay. */
export function WatchPanel({ decisionId: id, figures }: Props) {
  const revision = useFeedRevision('THESIS_ALERT', 'DECISION') + useTicks(REREAD_MS);
  const query = useRecordRefresh(useDecisionWatchQuery({ variables: { id } }), revision);
  const [{ data, error }] = query;
  const decision = data?.node?.__typename === 'Decision' ? data.node : null;
  const watch = decision?.watch?.triggers.length ? decision.watch : null;
  if (!watch && !error) return null;
  const alerts = watch?.triggers.flatMap(({ alert }) => alert ?? []) ?? [];
  return (
    <Panel
      title="Thesis watch"
      hint={watch && standingOf(watch)}
      aside={decision && alerts.length > 0 && <DecideAgain decision={decision} alerts={alerts} />}
    >
      <Loaded query={query} what="what is watched">
        {() =>
          decision &&
          watch && (
            <>
              {watch.problem && (
                <Notice kind="caution" title="Prices are missing">
                  {watch.problem} {watch.open && 'They are checked when they arrive.'}
                </Notice>
              )}
              <TriggerTable
                triggers={watch.triggers}
                currency={decision.price.currency}
                figures={figures}
              />
              <Text size="xs" c="dimmed">
                {watch.pricedAt
                  ? `Checked against prices up to ${formatInstant(watch.pricedAt)}.`
                  : 'No later price has been checked yet.'}{' '}
                An alert places no order.
              </Text>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
