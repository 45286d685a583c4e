import type { SessionRowFragment } from '../../api/generated.ts';
import { SimulatedTag } from '../../finance/labels.tsx';
import { Tag } from '../../ui/tag.tsx';
import { lookOfSession } from './autopilot-words.ts';

export function SessionTags({ session }: { session: SessionRowFragment }) {
  return (
    <>
      <Tag {...lookOfSession(session)} />
      {session.dryRun && <Tag label="Dry run" tone="violet" title="It places no order." />}
      <SimulatedTag simulated={session.simulated} />
    </>
  );
}
