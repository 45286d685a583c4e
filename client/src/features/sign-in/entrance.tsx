import { Button, Code, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useEffect } from 'react';
import type { Reply, SignInState } from '../../api/sign-in.ts';
import { Notice } from '../../ui/notice.tsx';
import { Doorway } from './doorway.tsx';
import { LinkPage } from './link-page.tsx';
import { SignInPage } from './sign-in-page.tsx';

function SetupNeeded() {
  return (
    <Doorway title="This desk has no owner yet" lead="Sign-in is on, and the owner comes first.">
      <Text size="sm">
        Open the set-up link that <Code>candor serve</Code> printed when it started. For a new one,
        run this on the server’s computer:
      </Text>
      <Code block>candor user setup-link</Code>
      <Text size="sm">If the server is someone else’s, ask them for an invitation.</Text>
    </Doorway>
  );
}

/** What is shown in place of the app: sign-in, the owner's set-up, or an invitation. */
export default function Entrance({ reply }: { reply: Reply<{ state: SignInState }> }) {
  const state = reply.value?.state;
  // Pasting another link over this one changes only the fragment.
  useWindowEvent('hashchange', () => location.reload());
  // The tab may hold the last user's unsaved drafts.
  useEffect(() => {
    if (state === 'SIGNED_OUT') sessionStorage.clear();
  }, [state]);

  if (reply.problem !== null) {
    return (
      <Doorway title="Candor could not be opened">
        <Notice kind="failure">{reply.problem}</Notice>
        <Button onClick={() => location.reload()}>Try again</Button>
      </Doorway>
    );
  }
  const token = location.hash.slice(1);
  const setup = location.pathname === '/setup' && token !== '';
  if (location.pathname === '/join' || (setup && state === 'SETUP_NEEDED'))
    return <LinkPage token={token} setup={setup} signedIn={state === 'SIGNED_IN'} />;
  return state === 'SETUP_NEEDED' ? <SetupNeeded /> : <SignInPage fromSetupLink={setup} />;
}
