import { useLocalStorage } from '@mantine/hooks';
import { createContext, use, useMemo, useState, type ReactNode } from 'react';
import { Provider } from 'urql';
import { createApiClient, type Profile } from './client.ts';
import type { SocketStatus } from './socket.ts';

interface Session {
  profile: Profile;
  switchProfile: (profile: Profile) => void;
  status: SocketStatus;
  /** Rises each time that a lost server comes back. */
  reconnects: number;
}

const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider');
  return session;
}

export function SessionProvider({ children }: { children: ReactNode }) {
  const [profile, switchProfile] = useLocalStorage<Profile>({
    key: 'candor-profile',
    defaultValue: 'owner',
    getInitialValueInEffect: false,
    serialize: (value) => value,
    deserialize: (stored) => (stored === 'demo' ? 'demo' : 'owner'),
  });
  // The key discards the client, its cache and every screen's state along with the profile.
  return (
    <ProfileSession key={profile} profile={profile} switchProfile={switchProfile}>
      {children}
    </ProfileSession>
  );
}

type Props = Pick<Session, 'profile' | 'switchProfile'> & { children: ReactNode };

function ProfileSession({ profile, switchProfile, children }: Props) {
  const [connection, setConnection] = useState<Pick<Session, 'status' | 'reconnects'>>({
    status: 'connecting',
    reconnects: 0,
  });
  const [client] = useState(() =>
    createApiClient(profile, (status) =>
      setConnection((before) => ({
        status,
        reconnects: before.reconnects + Number(before.status === 'offline' && status === 'live'),
      })),
    ),
  );
  const session = useMemo(
    () => ({ profile, switchProfile, ...connection }),
    [profile, switchProfile, connection],
  );
  return (
    <SessionContext value={session}>
      <Provider value={client}>{children}</Provider>
    </SessionContext>
  );
}
