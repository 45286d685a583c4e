import { IconClover } from '@tabler/icons-react';
import { useSearch } from '@tanstack/react-router';
import { AnalyzeForm } from '../features/start/analyze-form.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Page } from '../ui/page.tsx';

export default function Analyze() {
  const { depth, outlook, incognito } = useSearch({ from: '/analyze' });
  return (
    <Page
      title="Analyze"
      lead="Buy, hold or sell? Get a call, with the research and the debate behind it."
      actions={
        <LinkButton
          variant="default"
          leftSection={<IconClover size={18} aria-hidden />}
          to="/discover"
          search={{ depth, outlook, incognito }}
        >
          I am feeling lucky
        </LinkButton>
      }
    >
      <AnalyzeForm />
    </Page>
  );
}
