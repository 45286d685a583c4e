import { Memories } from '../features/memories/memories.tsx';
import { Page } from '../ui/page.tsx';

export default function Memory() {
  return (
    <Page title="Memory" lead="What the coach remembers. What you delete reaches no later prompt.">
      <Memories />
    </Page>
  );
}
