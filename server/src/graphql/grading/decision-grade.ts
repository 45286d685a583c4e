import { modelsBehind, type Provenance } from '../../domain/grading/call.ts';
import type { RunPart } from '../../ports/run-reader.ts';
import { gradePrivately } from '../../services/grading/grade-privately.ts';
import { provenanceOf } from '../../services/grading/provenance.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { DecisionType } from '../decisions/decision.ts';
import { FactType } from '../decisions/fact.ts';
import { loadFacts, loadParts } from '../runs/load-runs.ts';
import { requireRun } from '../runs/run.ts';
import { CallType } from './call.ts';
import { GradeType } from './grade.ts';
import { loadCallOf } from './load-calls.ts';
import { ProvenanceType } from './provenance.ts';

type Decision = RunPart<'decisions'>;

function isIncognito({ desk }: Context, { runId }: Decision): boolean {
  return Boolean(desk.incognito.find(runId));
}

async function loadCall(context: Context, decision: Decision) {
  return isIncognito(context, decision) ? null : loadCallOf(context, decision.id);
}

async function unrecordedProvenance(context: Context, decision: Decision): Promise<Provenance> {
  const [run, calls] = await Promise.all([
    requireRun(context, decision.runId),
    loadParts(context, 'calls', decision.runId),
  ]);
  return provenanceOf(run, modelsBehind(decision.instrument.symbol, calls));
}

builder.objectFields(DecisionType, (t) => ({
  call: t.field({
    type: CallType,
    nullable: true,
    description: 'Its entry in the track record. Null for an incognito decision.',
    resolve: (decision, _args, context) => loadCall(context, decision),
  }),
  grade: t.field({
    type: GradeType,
    nullable: true,
    description:
      'Null until the window has closed; `call.pending` says why. A replay whose window has closed is graded when it completes.',
    resolve: async (decision, _args, context) =>
      isIncognito(context, decision)
        ? gradePrivately(context.desk, decision)
        : (await loadCallOf(context, decision.id))?.grade,
  }),
  provenance: t.field({
    type: ProvenanceType,
    description: 'What made it.',
    resolve: async (decision, _args, context) =>
      (await loadCall(context, decision)) ?? unrecordedProvenance(context, decision),
  }),
  lessons: t.field({
    type: [FactType],
    description:
      'The graded calls that the manager was shown, as weak evidence. They are among `facts` too.',
    resolve: async ({ runId, instrument }, _args, context) =>
      (await loadFacts(context, runId, instrument.symbol)).filter(
        ({ topic }) => topic === 'LESSON',
      ),
  }),
}));
