import { useCounter } from '@mantine/hooks';
import { useSession } from '../api/session.tsx';
import { InviteDialog } from '../features/people/invite-dialog.tsx';
import { People, SignInOff } from '../features/people/people.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Page } from '../ui/page.tsx';

export default function PeoplePage() {
  const { signIn } = useSession();
  const [changes, { increment: onChange }] = useCounter();
  const invite = signIn && (
    <DialogButton
      label="Invite someone"
      renderDialog={(close) => <InviteDialog onMade={onChange} onClose={close} />}
    />
  );
  return (
    <Page title="People" lead="Who shares this desk, and what each may do." actions={invite}>
      {signIn ? <People changes={changes} onChange={onChange} /> : <SignInOff />}
    </Page>
  );
}
