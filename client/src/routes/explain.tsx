import { ExplainForm } from '../features/start/explain-form.tsx';
import { Page } from '../ui/page.tsx';

export default function Explain() {
  return (
    <Page
      title="Explain a move"
      lead="Was it the company, the market, or nothing that the news can account for?"
    >
      <ExplainForm />
    </Page>
  );
}
