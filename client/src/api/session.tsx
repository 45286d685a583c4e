import { useLocalStorage } from '@mantine/hooks';
import { createContext, use, useMemo, useReducer, useState, type ReactNode } from 'react';
import { Provider } from 'urql';
import { createApiClient, type Profile, type Refusal } from './client.ts';
import { PROFILE_KEY, readSignInState } from './sign-in.ts';
import type { SocketStatus } from './socket.ts';

interface Session {
  /** The server asks for it. */
  signIn: boolean;
  profile: Profile;
  switchProfile: (profile: Profile) => void;
  status: SocketStatus;
  /** Rises each time that a lost server comes back. */
  reconnects: number;
  /** Rises when the server ends the streams of a session that goes on, as at a change of role. */
  rechecks: number;
}

const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider');
  return session;
}

export function SessionProvider({ signIn, children }: { signIn: boolean; children: ReactNode }) {
  const [profile, switchProfile] = useLocalStorage<Profile>({
    key: PROFILE_KEY,
    defaultValue: 'owner',
    getInitialValueInEffect: false,
    serialize: (value) => value,
    deserialize: (stored) => (stored === 'demo' ? 'demo' : 'owner'),
  });
  // The key discards the client, its cache and every screen's state along with the profile.
  return (
    <ProfileSession key={profile} signIn={signIn} profile={profile} switchProfile={switchProfile}>
      {children}
    </ProfileSession>
  );
}

type Props = Pick<Session, 'signIn' | 'profile' | 'switchProfile'> & { children: ReactNode };

function ProfileSession({ signIn, profile, switchProfile, children }: Props) {
  const [connection, setConnection] = useState<Pick<Session, 'status' | 'reconnects'>>({
    status: 'connecting',
    reconnects: 0,
  });
  const [rechecks, countRecheck] = useReducer((count: number) => count + 1, 0);
  const [client] = useState(() => {
    let checking = false;
    async function recheck(why: Refusal) {
      if (why === 'profile') return switchProfile('owner');
      if (checking) return;
      checking = true;
      const state = (await readSignInState()).value?.state;
      checking = false;
      // Loading anew leaves nothing of this user, and shows sign-in at the same address.
      if (state && state !== (signIn ? 'SIGNED_IN' : 'OFF')) location.reload();
      else if (why === 'stream') countRecheck();
    }
    return createApiClient(
      profile,
      (status) =>
        setConnection((before) => ({
          status,
          reconnects: before.reconnects + Number(before.status === 'offline' && status === 'live'),
        })),
      (why) => void recheck(why),
    );
  });
  const session = useMemo(
    () => ({ signIn, profile, switchProfile, rechecks, ...connection }),
    [signIn, profile, switchProfile, rechecks, connection],
  );
  return (
    <SessionContext value={session}>
      <Provider value={client}>{children}</Provider>
    </SessionContext>
  );
}
