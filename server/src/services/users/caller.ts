import type { User } from '../../db/generated/prisma/client.ts';
import { scopesOf, type Scope } from '../../domain/access/scopes.ts';

/** Who makes a request, on any transport, and what it may do. */
export interface Caller {
  viewer: User;
  /** LOCAL is the operator's own: loopback with no sign-in, or a command. */
  via: 'LOCAL' | 'SESSION' | 'KEY';
  scopes: readonly Scope[];
}

export function localCaller(viewer: User): Caller {
  return { viewer, via: 'LOCAL', scopes: scopesOf(viewer.role) };
}
