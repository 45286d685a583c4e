import type { User } from '../../db/generated/prisma/client.ts';
import { scopesOf, type Role, type Scope } from '../../domain/access/scopes.ts';
import type { Pass } from '../accounts/standing.ts';

/** A key or a session, with its own user, who is not the viewer when acting as the demo trader. */
export interface Credential extends Pass {
  userId: string;
  role: Role;
}

/** Who makes a request, on any transport, and what it may do. */
export interface Caller {
  viewer: User;
  /** LOCAL is the operator's own: loopback with no sign-in, or a command. */
  via: 'LOCAL' | 'SESSION' | 'KEY';
  scopes: readonly Scope[];
  /** LOCAL has none. */
  credential?: Credential;
}

export function localCaller(viewer: User): Caller {
  return { viewer, via: 'LOCAL', scopes: scopesOf(viewer.role) };
}
