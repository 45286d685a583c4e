import { Importer } from '../features/imports/importer.tsx';
import { Page } from '../ui/page.tsx';

export default function Import() {
  return (
    <Page
      title="Import trades"
      lead="A file is added whole or not at all, and importing it again adds only what is new."
    >
      <Importer />
    </Page>
  );
}
