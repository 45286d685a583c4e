import { Button, Code, Text, TextInput } from '@mantine/core';
import { useEffect, useState } from 'react';
import { readLink, type OpenLink, type Reply } from '../../api/sign-in.ts';
import { useUserChange } from '../../api/use-user-change.ts';
import { formatInstant } from '../../finance/dates.ts';
import { ROLES } from '../../finance/roles.ts';
import { Form } from '../../ui/form.tsx';
import { Loading } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PasswordField } from '../../ui/password-field.tsx';
import { Doorway } from './doorway.tsx';

function AccountForm({ token, link }: { token: string; link: OpenLink }) {
  const { change, busy, problem } = useUserChange();
  const owner = link.role === 'OWNER';
  const { label, meaning } = ROLES[link.role];
  const required = { required: true, withAsterisk: false };
  return (
    <Doorway
      title={owner ? 'Set up the owner' : 'Join this desk'}
      lead={
        owner
          ? 'Choose how you will sign in. All that is on this desk already stays yours.'
          : `Your role: ${label}. ${meaning} The invitation lasts until ${formatInstant(link.expiresAt)}.`
      }
    >
      <Form
        onSubmit={(field) =>
          change(
            owner ? 'setup' : 'join',
            { token, name: field('name'), email: field('email'), password: field('password') },
            '/',
          )
        }
      >
        <TextInput
          {...required}
          label="Name"
          name="name"
          description="Others on this desk see it."
          autoComplete="name"
        />
        <TextInput
          {...required}
          label="Email"
          name="email"
          description="To sign in with, and it cannot be changed. Candor sends no mail."
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
        />
        <PasswordField label="Password" name="password" fresh />
        {problem && <Notice kind="failure">{problem}</Notice>}
        <Button type="submit" aria-disabled={busy}>
          {busy ? 'Creating…' : 'Create my account'}
        </Button>
      </Form>
    </Doorway>
  );
}

function SignedIn() {
  const { change, busy, problem } = useUserChange();
  return (
    <Doorway
      title="You are signed in already"
      lead="This invitation makes a new account. It is still unused, so you can pass it on."
    >
      {problem && <Notice kind="failure">{problem}</Notice>}
      <Button component="a" href="/">
        Go to the desk
      </Button>
      <Button variant="default" aria-disabled={busy} onClick={() => void change('sign-out', {})}>
        Sign out and accept it
      </Button>
    </Doorway>
  );
}

interface Props {
  token: string;
  /** Of the owner's link, not an invitation's. */
  setup: boolean;
  signedIn: boolean;
}

export function LinkPage({ token, setup, signedIn }: Props) {
  const [reply, setReply] = useState<Reply<OpenLink>>();
  useEffect(() => void readLink(token).then(setReply), [token]);
  if (!reply) {
    return (
      <Doorway title="Checking the link">
        <Loading />
      </Doorway>
    );
  }
  if (reply.problem === null)
    return signedIn ? <SignedIn /> : <AccountForm token={token} link={reply.value} />;
  if (reply.status !== 404) {
    return (
      <Doorway title="The link could not be checked">
        <Notice kind="failure">{reply.problem}</Notice>
        <Button onClick={() => location.reload()}>Try again</Button>
      </Doorway>
    );
  }
  return (
    <Doorway title="This link does not work" lead={reply.problem}>
      <Text size="sm">
        A link works once, and must be copied whole, with all that follows the #.{' '}
        {setup ? (
          <>
            <Code>candor user setup-link</Code> prints a new one.
          </>
        ) : (
          'If you have used it, your account is there. If not, the owner can invite you again.'
        )}
      </Text>
      {!setup && (
        <Button component="a" href="/">
          {signedIn ? 'Go to the desk' : 'Sign in'}
        </Button>
      )}
    </Doorway>
  );
}
