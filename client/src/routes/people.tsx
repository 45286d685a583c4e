import { useSession } from '../api/session.tsx';
import { People, SignInOff } from '../features/people/people.tsx';
import { Page } from '../ui/page.tsx';

export default function PeoplePage() {
  const { signIn } = useSession();
  return (
    <Page title="People" lead="Who shares this desk, and what each may do.">
      {signIn ? <People /> : <SignInOff />}
    </Page>
  );
}
