import { createRunReader } from '../../db/runs/run-reader.ts';
import { usageOf } from '../../domain/cost/usage.ts';
import { checkPost } from '../../domain/drafts/obstacles.ts';
import { decisionRecord } from '../../domain/exports/decision-record.ts';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import type { Run } from '../../domain/runs/run.ts';
import { stepsOf } from '../../domain/runs/steps.ts';
import type { RunParts } from '../../ports/run-reader.ts';
import type { Desk } from '../desk.ts';
import { readGrounds, termsOf } from '../drafts/grounds.ts';
import { readPersonas } from '../personas/read-personas.ts';

type Needs = Pick<Desk, 'prisma' | 'incognito'>;

const readerOf = ({ prisma, incognito }: Needs, viewerId: string) =>
  incognito.around(createRunReader(prisma, viewerId), viewerId);

export async function requireReadableRun(needs: Needs, viewerId: string, id: string): Promise<Run> {
  const [run] = await readerOf(needs, viewerId).runs([id]);
  if (!run) throw new NotFoundError('You have no run with that id.');
  return run;
}

async function readMove({ prisma }: Needs, moveId: string, draftIds: string[]) {
  const [grounds, personas, rows] = await Promise.all([
    readGrounds(prisma, moveId),
    readPersonas(prisma),
    prisma.draft.findMany({ where: { id: { in: draftIds } }, orderBy: { id: 'asc' } }),
  ]);
  const drafts = rows.map((draft) => {
    const terms = termsOf(draft, grounds, personas);
    return { ...draft, persona: terms.persona, ...checkPost(draft.content, terms) };
  });
  return { ...grounds, drafts };
}

/** A run with all that it has found so far. */
export async function readOutcome(needs: Needs, viewerId: string, id: string) {
  const run = await requireReadableRun(needs, viewerId, id);
  const reader = readerOf(needs, viewerId);
  const part = <Name extends keyof RunParts>(name: Name) => reader.parts(name, [id]);
  const [steps, failures, calls, facts, reports, decisions, coachings, drafts] = await Promise.all([
    part('steps'),
    part('failures'),
    part('calls'),
    part('facts'),
    part('reports'),
    part('decisions'),
    part('coachings'),
    part('drafts'),
  ]);
  const usage = usageOf(calls);
  const draftIds = drafts.map(({ draftId }) => draftId);
  return {
    run,
    steps: stepsOf(run, steps),
    failures,
    usage,
    facts,
    coaching: coachings[0] ?? null,
    move: run.moveId === null ? null : await readMove(needs, run.moveId, draftIds),
    decisions: run.symbols.flatMap((symbol) =>
      decisions
        .filter(({ instrument }) => instrument.symbol === symbol)
        .map((decision) =>
          decisionRecord({
            run,
            decision,
            usage,
            facts: facts.filter((fact) => fact.symbol === symbol),
            reports: reports.filter((report) => (report.symbol ?? symbol) === symbol),
          }),
        ),
    ),
  };
}

export type Outcome = Awaited<ReturnType<typeof readOutcome>>;
