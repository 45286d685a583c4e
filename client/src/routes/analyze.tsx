import { AnalyzeForm } from '../features/start/analyze-form.tsx';
import { Page } from '../ui/page.tsx';

export default function Analyze() {
  return (
    <Page
      title="Analyze"
      lead="Buy, hold or sell? Get a call, with the research and the debate behind it."
    >
      <AnalyzeForm />
    </Page>
  );
}
