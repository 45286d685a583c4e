import { Group, Stack, Text } from '@mantine/core';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  useDecisionGradeQuery,
  type Action,
  type CallOutcomeFragment,
  type DecisionGradeQuery,
  type RecordKind,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { withDays } from '../../finance/dates.ts';
import { RIGHT_WHEN } from '../../finance/grade-mark.tsx';
import { ACTIONS, DEPTHS, OUTLOOKS } from '../../finance/vocabulary.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { GradeFigures } from './grade-figures.tsx';
import { Lessons } from './lessons.tsx';

type Graded = Extract<DecisionGradeQuery['node'], { __typename: 'Decision' }>;

const RECORDS: Record<RecordKind, string> = {
  REAL: 'It counts in your real record.',
  REPLAY: 'Its outcome had begun when it was made, so it counts only among replays.',
  PRACTICE: 'It counts only in its practice’s record.',
  SIMULATED: 'It counts only in the simulated record.',
};

function Standing({ call }: { call: CallOutcomeFragment | null }) {
  if (!call) return <Text size="sm">An incognito decision counts in no record.</Text>;
  const { managerAction, provedRight, pending, cutShortGrade, record } = call;
  return (
    <>
      <Group gap="xs">
        {provedRight !== null && (
          <Tag
            tone={provedRight ? 'gain' : 'loss'}
            label={`The ${managerAction} proved ${provedRight ? 'right' : 'wrong'}`}
          />
        )}
        {pending?.kind === 'WINDOW_OPEN' && <Tag label="Pending" />}
        <Text size="sm" flex="1 1 16rem">
          {pending?.kind === 'WINDOW_OPEN' && withDays(pending.reason)} A {managerAction} is right
          when the stock {RIGHT_WHEN[managerAction]} its benchmark. {RECORDS[record]}
        </Text>
      </Group>
      {pending && pending.kind !== 'WINDOW_OPEN' && (
        <Notice kind="caution" title="Its grade is pending">
          {withDays(pending.reason)}{' '}
          {cutShortGrade
            ? 'Until more prices come, it counts with its result to that last close.'
            : 'Candor keeps asking for the prices.'}
        </Notice>
      )}
    </>
  );
}

function Baseline({ name, action }: { name: string; action: Action | null }) {
  return (
    <span>
      {name} {action ? <Tag {...ACTIONS[action]} /> : 'is not known'}
    </span>
  );
}

function Details({ decision: { grade, call, provenance, lessons } }: { decision: Graded }) {
  const { engine, models, promptVersion, depth, outlook } = provenance;
  return (
    <Stack gap="sm">
      <Standing call={call} />
      <GradeFigures
        grade={grade ?? call?.cutShortGrade ?? null}
        horizon={call?.horizonGrade ?? null}
        forecast={call?.forecastCheck ?? null}
      />
      {call && (
        <Group gap="4px 12px" fz="sm">
          <span>On the same facts:</span>
          {engine === 'MODEL' && <Baseline name="RULES" action={call.rulesAction} />}
          <Baseline name="Plain momentum" action={call.momentumAction} />
        </Group>
      )}
      {call?.reflection && <Text size="sm">A model’s reflection: {call.reflection}</Text>}
      <Lessons lessons={lessons} engine={engine} />
      <Text size="xs" c="dimmed">
        Made by {engine === 'RULES' ? 'RULES' : models.join(', ') || 'a model'} · prompt version{' '}
        {promptVersion ?? 'not recorded'} · {DEPTHS[depth]} depth · {OUTLOOKS[outlook]} outlook
      </Text>
    </Stack>
  );
}

export function DecisionGrade({ decisionId }: { decisionId: string }) {
  const query = useRefresh(
    useDecisionGradeQuery({ variables: { id: decisionId } }),
    useFeedRevision('CALL'),
  );
  return (
    <Panel title="Grade">
      <Loaded query={query} what="the grade" height={60}>
        {({ node }) =>
          node?.__typename === 'Decision' && node.id === decisionId && <Details decision={node} />
        }
      </Loaded>
    </Panel>
  );
}
