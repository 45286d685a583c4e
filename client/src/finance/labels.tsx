import type { Action, Engine, MoveRowFragment, RunRowFragment } from '../api/generated.ts';
import { Tag } from '../ui/tag.tsx';
import { lookOfCall, type Call } from './call.ts';
import { formatInstant } from './dates.ts';
import { CAUSES } from './vocabulary.ts';

const RULES_MEANING =
  'No language model wrote this. Small fixed rules weighed the facts, and the prose comes from templates.';

export function RulesTag({ engine }: { engine: Engine | null }) {
  return engine === 'RULES' && <Tag label="RULES" title={RULES_MEANING} />;
}

export function SimulatedTag({ simulated }: { simulated: boolean }) {
  return (
    simulated && (
      <Tag
        label="Simulated"
        tone="teal"
        title="From the demo market, whose companies and prices are fictional."
      />
    )
  );
}

export function RevisedTag({ revisedAt }: { revisedAt: string | null }) {
  return (
    revisedAt && (
      <Tag
        label="Revised"
        tone="amber"
        title={`Its figures or its news changed after it was found, last on ${formatInstant(revisedAt)}.`}
      />
    )
  );
}

export function RunLabels({
  run,
}: {
  run: Pick<RunRowFragment, 'engine' | 'simulated' | 'replay' | 'practice'>;
}) {
  return (
    <>
      <RulesTag engine={run.engine} />
      <SimulatedTag simulated={run.simulated} />
      {run.replay && (
        <Tag
          label="Replay"
          tone="violet"
          title="Decided as of a past time, from what was known then."
        />
      )}
      {run.practice && (
        <Tag label="Practice" tone="violet" title="Market time was set into the past." />
      )}
    </>
  );
}

/** A call in a small space, with the manager's own where the risk gate overrode it. */
export function CallTag({ managerAction, ...call }: Call & { managerAction: Action }) {
  const look = lookOfCall(call);
  if (managerAction === call.finalAction) return <Tag {...look} />;
  return (
    <Tag
      tone="amber"
      title="Overridden by the risk gate"
      label={`${managerAction} → ${look.label}`}
    />
  );
}

export function CauseTags({ cause, newsCovered }: Pick<MoveRowFragment, 'cause' | 'newsCovered'>) {
  return (
    <>
      {cause && <Tag {...CAUSES[cause]} />}
      {newsCovered === false && <Tag label="No news coverage" />}
    </>
  );
}
