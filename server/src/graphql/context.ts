import DataLoader from 'dataloader';
import type { User } from '../db/generated/prisma/client.ts';
import { createRunReader } from '../db/runs/run-reader.ts';
import type { Run } from '../domain/runs/run.ts';
import { groupsOf } from '../domain/trades/groups.ts';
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
  /** For a query, which changes nothing and answers once: each run and part is then read only once. */
  keepReads(): void;
}

export function createContext(desk: Desk, caller: Caller): Context {
  const { viewer } = caller;
  const reader = desk.incognito.around(createRunReader(desk.prisma, viewer.id), viewer.id);
  let keeps = false;

  function batched<Item>(read: (keys: string[]) => Promise<Item[]>, keyOf: (item: Item) => string) {
    let loader: DataLoader<string, Item[]> | undefined;
    async function readAll(keys: readonly string[]) {
      const groups = groupsOf(await read([...new Set(keys)]), keyOf);
      return keys.map((key) => groups.get(key) ?? []);
    }
    return (key: string) => (loader ??= new DataLoader(readAll, { cache: keeps })).load(key);
  }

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
    keepReads: () => void (keeps = true),
  };
}
