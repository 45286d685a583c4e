import { Sources } from '../features/sources/sources.tsx';
import { Page } from '../ui/page.tsx';

export default function SourcesPage() {
  return (
    <Page title="Sources" lead="Where the desk’s data comes from, and how each source is doing.">
      <Sources />
    </Page>
  );
}
