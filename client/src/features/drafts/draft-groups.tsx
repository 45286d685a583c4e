import { Button, Group, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  useDraftsQuery,
  type DraftedMoveFragment,
  type DraftsQuery,
  type DraftsQueryVariables,
  type PostFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useKept } from '../../api/use-kept.ts';
import { formatDay } from '../../finance/dates.ts';
import { CauseTags, RevisedTag, SimulatedTag } from '../../finance/labels.tsx';
import { Change } from '../../finance/numbers.tsx';
import { counted, STRENGTHS } from '../../finance/vocabulary.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { DraftCards } from './draft-cards.tsx';
import { DraftReview } from './draft-review.tsx';
import classes from './drafts.module.css';
import { MoveEvidence } from './move-evidence.tsx';
import { NoDrafts } from './no-drafts.tsx';
import { groupByMove } from './review-order.ts';
import { useDraftFilter } from './use-draft-filter.ts';
import { useSteadyList } from './use-steady-list.ts';

/** A whole number of moves, whether each has one, two, three or four personas. */
const PAGE_SIZE = 48;

function DraftGroup({ move, drafts }: { move: DraftedMoveFragment; drafts: PostFragment[] }) {
  const { id, instrument, statistics } = move;
  const title = `${instrument.symbol} · ${formatDay(statistics.date)}`;
  return (
    <Panel title={title} untitled>
      <Group gap="xs" mb="md">
        <Title order={2}>
          <Link to="/moves/$id" params={{ id }}>
            {title}
          </Link>
        </Title>
        <b>
          <Change value={statistics.change} />
        </b>
        <CauseTags {...move} />
        {move.strength && move.cause === 'COMPANY_NEWS' && <Tag {...STRENGTHS[move.strength]} />}
        {statistics.unfinished && <Tag label="Still trading" title="The figures can change." />}
        <RevisedTag revisedAt={move.revisedAt} />
        <SimulatedTag simulated={instrument.simulated} />
      </Group>
      <div className={classes.group}>
        <MoveEvidence move={move} />
        <DraftCards drafts={drafts} />
      </div>
    </Panel>
  );
}

function Groups({ page }: { page: DraftsQuery['drafts'] }) {
  const { drafts, keptCount, letGo } = useSteadyList(page.nodes);
  const groups = groupByMove(drafts);
  const pager = <Pager size={PAGE_SIZE} page={page} />;
  if (groups.length === 0)
    return page.totalCount === 0 ? (
      <Panel title="No drafts" untitled>
        <NoDrafts />
      </Panel>
    ) : (
      pager
    );
  return (
    <DraftReview drafts={groups.flatMap((group) => group.drafts)}>
      {groups.map((group) => (
        <DraftGroup key={group.move.id} {...group} />
      ))}
      {keptCount > 0 && (
        <Group justify="center">
          <Button variant="default" size="xs" onClick={letGo}>
            Hide {counted(keptCount, 'draft')} that left this list
          </Button>
        </Group>
      )}
      {pager}
    </DraftReview>
  );
}

function DraftList({ variables }: { variables: DraftsQueryVariables }) {
  // Not from the cache, whose outdated members would stay on screen.
  const fresh = useDraftsQuery({ variables, requestPolicy: 'network-only' });
  const query = useKept(useRefresh(fresh, useFeedRevision('MOVE', 'DRAFT', 'NEWSROOM')));
  return (
    <Loaded query={query} what="the drafts" height={320}>
      {({ drafts }) => <Groups page={drafts} />}
    </Loaded>
  );
}

export function DraftGroups() {
  const variables = { ...useDraftFilter().filter, ...usePage(PAGE_SIZE) };
  return <DraftList key={JSON.stringify(variables)} variables={variables} />;
}
