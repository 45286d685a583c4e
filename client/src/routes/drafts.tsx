import { DraftFilters } from '../features/drafts/draft-filters.tsx';
import { DraftGroups } from '../features/drafts/draft-groups.tsx';
import { Page } from '../ui/page.tsx';

export default function Drafts() {
  return (
    <Page
      title="Drafts"
      lead="Posts about each move. An approved one reaches traders’ newsletters, and you post it yourself."
    >
      <DraftFilters />
      <DraftGroups />
    </Page>
  );
}
