import type { User } from '../db/generated/prisma/client.ts';
import { createRunReader } from '../db/runs/run-reader.ts';
import type { RunReader } from '../ports/run-reader.ts';
import type { Desk } from '../services/desk.ts';
import type { Caller } from '../services/users/caller.ts';

export interface Context {
  desk: Desk;
  caller: Caller;
  viewer: User;
  reader: RunReader;
  /** Set for a query, which changes nothing and answers once: its loaders read each thing once. */
  keepsReads: boolean;
}

export function createContext(desk: Desk, caller: Caller): Context {
  const { viewer } = caller;
  const reader = desk.incognito.around(createRunReader(desk.prisma, viewer.id), viewer.id);
  return { desk, caller, viewer, reader, keepsReads: false };
}
