import { Needs } from '../api/access.tsx';
import { NEW_PERSONA, Personas } from '../features/personas/personas.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Page } from '../ui/page.tsx';

export default function PersonasPage() {
  const add = (
    <Needs scope="NEWSROOM">
      <LinkButton to="/personas" search={{ persona: NEW_PERSONA }}>
        New persona
      </LinkButton>
    </Needs>
  );
  return (
    <Page title="Personas" lead="The voices that drafts are written in." actions={add}>
      <Personas />
    </Page>
  );
}
