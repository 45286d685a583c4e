import { IconSpy, IconZoomQuestion } from '@tabler/icons-react';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Page } from '../../ui/page.tsx';

/** The server remembers nothing of a dropped run, but only an incognito run's id is a random UUID. */
const INCOGNITO_ID = /^Run_[\da-f]{8}-[\da-f]{4}-4[\da-f-]{21}$/;

export function MissingRun({ id }: { id: string }) {
  return INCOGNITO_ID.test(id) ? (
    <Page title="Run dropped">
      <Empty
        icon={IconSpy}
        title="This incognito run was dropped"
        action={
          <LinkButton to="/analyze" search={{ incognito: 'true' }}>
            Start another
          </LinkButton>
        }
      >
        That happens when its page is left or reloaded, and 15 minutes after it ends. Nothing of it
        was kept.
      </Empty>
    </Page>
  ) : (
    <Page title="No such run">
      <Empty
        icon={IconZoomQuestion}
        title="This profile has no run at this address"
        action={<LinkButton to="/runs">See your runs</LinkButton>}
      >
        A run is private to the profile that asked for it, and may have been deleted.
      </Empty>
    </Page>
  );
}
