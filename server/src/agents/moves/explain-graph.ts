import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import type { Detector, MeasuredMove, MoveAttribution } from '../../domain/moves/move.ts';
import type { ExplainNode } from '../../domain/runs/nodes.ts';
import type { RunFailure, StepResult } from '../../domain/runs/step-result.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { RunRecorder, StepContext } from '../../ports/run-recorder.ts';
import { coachOnMove, type TraderReader } from '../coaching/coach-on-move.ts';
import { writeDrafts } from '../drafts/write-drafts.ts';
import { attributeMove } from './attribute-move.ts';
import { findCause } from './find-cause.ts';
import { measureMove, type Measurement } from './measure-move.ts';

export interface ExplainRequest {
  symbol: string;
  date: Day;
  personaKeys: string[];
}

export interface ExplainNeeds {
  market: MarketData;
  recorder: RunRecorder;
  clock: Clock;
  detector: Detector;
  /** Null where nothing of a trader's may be read or remembered. */
  trader: TraderReader | null;
}

const ExplainState = Annotation.Root({
  request: Annotation<ExplainRequest>,
  needs: Annotation<ExplainNeeds>,
  measurement: Annotation<Measurement | undefined>,
  explained: Annotation<{ move: MeasuredMove; attribution: MoveAttribution } | undefined>,
  /** Why the run has no result. */
  failure: Annotation<string | undefined>,
});
type State = typeof ExplainState.State;
type Update = Promise<Partial<State>>;

// There is no checkpointer: a resumed run walks the graph again, and the recorder hands back what
// each finished node stored.
const graph = new StateGraph(ExplainState)
  .addNode('anomaly_detection', detectAnomaly)
  .addNode('news_correlation', correlateNews)
  .addNode('behavioral_coaching', coach)
  .addNode('content_generator', generateContent)
  .addEdge(START, 'anomaly_detection')
  .addConditionalEdges('anomaly_detection', ({ measurement }) =>
    measurement?.move.statistics.isAnomaly ? 'news_correlation' : END,
  )
  .addConditionalEdges('news_correlation', ({ explained, request }) => {
    if (!explained) return END;
    const withDrafts = request.personaKeys.length > 0;
    return withDrafts ? ['behavioral_coaching', 'content_generator'] : 'behavioral_coaching';
  })
  .compile();

/** Gives a failure only when the run has no result. Failed coaching or drafts are failed steps. */
export async function explainMove(
  request: ExplainRequest,
  needs: ExplainNeeds,
): Promise<RunFailure[]> {
  const { failure } = await graph.invoke({ request, needs });
  return failure === undefined ? [] : [{ symbol: request.symbol, message: failure }];
}

async function detectAnomaly(state: State): Update {
  const outcome = await step(state, 'anomaly_detection', () =>
    measureMove(state.request, state.needs),
  );
  return outcome.ok ? { measurement: outcome.result } : { failure: outcome.message };
}

async function correlateNews(state: State): Update {
  const measurement = reached(state.measurement);
  const { move } = measurement;
  const outcome = await step(state, 'news_correlation', async (context) =>
    attributeMove(move, await findCause(measurement, state.needs), context),
  );
  if (!outcome.ok) return { failure: outcome.message };
  const { attribution, failure } = outcome.result;
  return failure === undefined ? { explained: { move, attribution } } : { failure };
}

async function coach(state: State): Update {
  await step(state, 'behavioral_coaching', (context) =>
    coachOnMove({ ...reached(state.explained), trader: state.needs.trader }, context),
  );
  return {};
}

async function generateContent(state: State): Update {
  const { personaKeys } = state.request;
  await step(state, 'content_generator', (context) =>
    writeDrafts({ ...reached(state.explained), personaKeys }, context),
  );
  return {};
}

function step<Result extends StepResult>(
  { needs, request }: State,
  node: ExplainNode,
  work: (context: StepContext) => Promise<Result>,
) {
  return needs.recorder.step({ node, symbol: request.symbol }, work);
}

function reached<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('A node ran before the one that it depends on.');
  return value;
}
