import { useWindowEvent } from '@mantine/hooks';
import { RouterProvider } from '@tanstack/react-router';
import { Suspense, useEffect, useState } from 'react';
import { SessionProvider } from '../api/session.tsx';
import { readSignInState, USER_CHANGE_KEY } from '../api/sign-in.ts';
import { lazyPart } from '../ui/lazy-part.tsx';
import { router } from './router.ts';

const Entrance = lazyPart(() => import('../features/sign-in/entrance.tsx'));

/** The app for whoever is in, and the way in for anyone else. */
export function Gate() {
  const [reply, setReply] = useState<Awaited<ReturnType<typeof readSignInState>>>();
  useEffect(() => void readSignInState().then(setReply), []);
  useWindowEvent('storage', ({ key }) => key === USER_CHANGE_KEY && location.reload());
  if (!reply) return null;

  const state = reply.value?.state;
  if ((state !== 'OFF' && state !== 'SIGNED_IN') || location.pathname === '/join') {
    return (
      <Suspense>
        <Entrance reply={reply} />
      </Suspense>
    );
  }
  return (
    <SessionProvider signIn={state === 'SIGNED_IN'}>
      <RouterProvider router={router} />
    </SessionProvider>
  );
}
