import DataLoader from 'dataloader';
import type { User } from '../db/generated/prisma/client.ts';
import { createRunReader } from '../db/runs/run-reader.ts';
import type { Run } from '../domain/runs/run.ts';
import type { RunPart, RunParts, RunReader } from '../ports/run-reader.ts';
import type { Desk } from '../services/desk.ts';
import type { Caller } from '../services/users/caller.ts';

export interface Context {
  desk: Desk;
  caller: Caller;
  viewer: User;
  reader: RunReader;
  /** These batch what one response asks for. Null is not the viewer's, or not there. */
  loadRun(id: string): Promise<Run | null>;
  loadParts<Name extends keyof RunParts>(name: Name, runId: string): Promise<RunPart<Name>[]>;
}

/** It batches and never caches, since one context serves every event of a subscription. */
function batched<Item>(read: (keys: string[]) => Promise<Item[]>, keyOf: (item: Item) => string) {
  const loader = new DataLoader<string, Item[]>(
    async (keys) => {
      const groups = new Map<string, Item[]>(keys.map((key) => [key, []]));
      for (const item of await read([...groups.keys()])) groups.get(keyOf(item))?.push(item);
      return keys.map((key) => groups.get(key) ?? []);
    },
    { cache: false },
  );
  return (key: string) => loader.load(key);
}

export function createContext(desk: Desk, caller: Caller): Context {
  const { viewer } = caller;
  const reader = desk.incognito.around(createRunReader(desk.prisma, viewer.id), viewer.id);
  const runs = batched(
    (ids) => reader.runs(ids),
    (run) => run.id,
  );
  const part = <Name extends keyof RunParts>(name: Name) =>
    batched(
      (runIds) => reader.parts(name, runIds),
      (item) => item.runId,
    );
  const parts: { [Name in keyof RunParts]: (runId: string) => Promise<RunPart<Name>[]> } = {
    steps: part('steps'),
    failures: part('failures'),
    calls: part('calls'),
    transcripts: part('transcripts'),
    retries: part('retries'),
    facts: part('facts'),
    reports: part('reports'),
    decisions: part('decisions'),
    coachings: part('coachings'),
    drafts: part('drafts'),
  };
  return {
    desk,
    caller,
    viewer,
    reader,
    loadRun: async (id) => (await runs(id))[0] ?? null,
    loadParts: (name, runId) => parts[name](runId),
  };
}
