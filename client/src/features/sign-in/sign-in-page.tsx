import { Button, Code, Text, TextInput } from '@mantine/core';
import { useUserChange } from '../../api/use-user-change.ts';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PasswordField } from '../../ui/password-field.tsx';
import { Doorway } from './doorway.tsx';

/** It stands in for the page that was asked for, whose address it leaves alone. */
export function SignInPage({ fromSetupLink }: { fromSetupLink: boolean }) {
  const { change, busy, problem } = useUserChange();
  const onward = fromSetupLink ? '/' : undefined;
  return (
    <Doorway title="Sign in">
      {fromSetupLink && (
        <Notice>The owner is set up already, so that link has done its job.</Notice>
      )}
      <Form
        onSubmit={(field) =>
          change('sign-in', { email: field('email'), password: field('password') }, onward)
        }
      >
        <TextInput
          label="Email"
          name="email"
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
          required
          withAsterisk={false}
        />
        <PasswordField label="Password" name="password" />
        {problem && <Notice kind="failure">{problem}</Notice>}
        <Button type="submit" aria-disabled={busy}>
          {busy ? 'Signing in…' : 'Sign in'}
        </Button>
      </Form>
      <Text size="xs" c="dimmed">
        For an account, ask the owner to invite you. For a lost password, ask whoever runs the
        server to use <Code style={{ whiteSpace: 'nowrap' }}>candor user reset-password</Code>.
      </Text>
    </Doorway>
  );
}
