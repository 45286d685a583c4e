import { Page } from '../ui/page.tsx';

export default function Usage() {
  return (
    <Page title="Usage" lead="What your runs asked of models, and what that cost.">
      {null}
    </Page>
  );
}
