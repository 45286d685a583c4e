// The main entry keeps an async context, which on Node 20 slows every promise in the process.
import { Annotation, END, START, StateGraph } from '@langchain/langgraph/web';
import { choosePersonas, PERSONAS } from '../../domain/drafts/personas.ts';
import { articleFacts } from '../../domain/figures/move-facts.ts';
import { addsNothing } from '../../domain/newsroom/adds-nothing.ts';
import type { Detector, MeasuredMove, MoveAttribution } from '../../domain/moves/move.ts';
import { closingNodes, type ExplainNode } from '../../domain/runs/nodes.ts';
import type { RunPurpose } from '../../domain/runs/run.ts';
import type { RunFailure, StepResult } from '../../domain/runs/step-result.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { RunRecorder, StepContext } from '../../ports/run-recorder.ts';
import { coachOnMove, type TraderReader } from '../coaching/coach-on-move.ts';
import { writeDrafts } from '../drafts/write-drafts.ts';
import { attributeMove, type Attribution } from './attribute-move.ts';
import { findCause } from './find-cause.ts';
import { measureMove, type Measurement } from './measure-move.ts';
import type { NewsroomDesk } from './newsroom-desk.ts';

export interface ExplainRequest {
  symbol: string;
  date: Day;
  personaKeys: string[];
  /** Default: REQUEST. */
  purpose?: RunPurpose;
}

export interface ExplainNeeds {
  market: MarketData;
  recorder: RunRecorder;
  clock: Clock;
  detector: Detector;
  /** Null where nothing of a trader's may be read or remembered. */
  trader: TraderReader | null;
  /** Without it, only the built-in personas write. */
  newsroom?: NewsroomDesk | undefined;
}

const ExplainState = Annotation.Root({
  request: Annotation<ExplainRequest>,
  needs: Annotation<ExplainNeeds>,
  measurement: Annotation<Measurement | undefined>,
  explained: Annotation<{ move: MeasuredMove; attribution: MoveAttribution } | undefined>,
  /** The stored cause was found again. */
  nothingNew: Annotation<boolean | undefined>,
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
  .addConditionalEdges('news_correlation', ({ explained, request }) =>
    explained ? closingNodes(request.purpose ?? 'REQUEST', request.personaKeys.length > 0) : END,
  )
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

/** A scan that looks for later news and finds none keeps the stored words, and calls no model. */
async function seekCause(
  { measurement, request, needs }: State,
  context: StepContext,
): Promise<Attribution & { nothingNew?: true }> {
  const { move } = reached(measurement);
  const background = request.purpose === 'NEWSROOM';
  const found = await findCause(reached(measurement), needs, { background });
  const stored = background ? await needs.newsroom?.readMove() : null;
  const attribution = stored?.attribution;
  if (!attribution || !addsNothing(found.attribution, attribution))
    return attributeMove(move, found, context);
  const facts = articleFacts(move, attribution);
  return { kind: 'attribution', attribution, facts, nothingNew: true };
}

async function correlateNews(state: State): Update {
  const { move } = reached(state.measurement);
  const outcome = await step(state, 'news_correlation', (context) => seekCause(state, context));
  if (!outcome.ok) return { failure: outcome.message };
  const { attribution, failure, nothingNew } = outcome.result;
  return failure === undefined ? { explained: { move, attribution }, nothingNew } : { failure };
}

async function coach(state: State): Update {
  await step(state, 'behavioral_coaching', (context) =>
    coachOnMove({ ...reached(state.explained), trader: state.needs.trader }, context),
  );
  return {};
}

async function generateContent(state: State): Update {
  const { request, needs, nothingNew = false } = state;
  await step(state, 'content_generator', async (context) => {
    const explained = reached(state.explained);
    const commission = (await needs.newsroom?.commission(explained.move, nothingNew)) ?? {
      personas: choosePersonas(request.personaKeys, PERSONAS),
    };
    if ('note' in commission) return { kind: 'drafts', drafts: [], note: commission.note };
    return writeDrafts({ ...explained, ...commission }, context);
  });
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
