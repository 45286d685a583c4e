import type { PostFragment } from '../../api/generated.ts';
import { Panel } from '../../ui/panel.tsx';
import { DraftCards } from './draft-cards.tsx';

export function DraftsPanel({ drafts }: { drafts: PostFragment[] }) {
  return (
    drafts.length > 0 && (
      <Panel
        title="Drafts"
        hint="Nothing is posted for you. Each figure opens its fact, or is marked as having none."
      >
        <DraftCards drafts={drafts} />
      </Panel>
    )
  );
}
