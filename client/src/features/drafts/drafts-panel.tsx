import type { PostFragment } from '../../api/generated.ts';
import { Panel } from '../../ui/panel.tsx';
import { DraftCards } from './draft-cards.tsx';

export function DraftsPanel({ drafts }: { drafts: PostFragment[] }) {
  return (
    drafts.length > 0 && (
      <Panel
        title="Drafts"
        hint="Nothing is posted for you. Check a draft’s figures before you use it."
      >
        <DraftCards drafts={drafts} />
      </Panel>
    )
  );
}
