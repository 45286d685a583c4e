import { DEPTH_PLANS } from '../../domain/decisions/depth-plans.ts';
import { HORIZON_TRADING_DAYS, type Depth, type Outlook } from '../../domain/decisions/depths.ts';
import type { AgentReport } from '../../domain/decisions/report.ts';
import type { Findings } from '../../domain/facts/fact-writer.ts';
import { DEMO_GAUGES, REAL_GAUGES } from '../../domain/market/benchmarks.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { RiskLimits } from '../../domain/risk/exposure.ts';
import { hasStakeIn } from '../../domain/risk/portfolio.ts';
import type { RunFailure } from '../../domain/runs/step-result.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { once } from '../../domain/work/once.ts';
import type { HostedResearch } from '../../ports/hosted-research.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { ReadingRecorder } from '../../ports/run-recorder.ts';
import { consultAnalyst } from './analysts/consult.ts';
import { gatherGauges } from './gather.ts';
import type { LessonReader } from './lessons.ts';
import { portfolioFor, type PortfolioReaders } from './portfolio.ts';
import { marketSubjectSection } from './prompts/sections.ts';
import { slotOf, type Assignment } from './symbol-steps.ts';

export interface AnalyzeRequest {
  /** Normalised and distinct. */
  symbols: string[];
  depth: Depth;
  outlook: Outlook;
  asOf: Instant;
  /** A replay reads no account, since today's holdings are later than its `asOf`. */
  replay: boolean;
  /** No BUY of what is held or on order will be placed, so it takes none of the account's room. */
  newPositionsOnly?: boolean;
}

export interface AnalyzeNeeds extends PortfolioReaders {
  market: MarketData;
  /** Without it, the forecast is the local trend and the posts are the market's own. */
  hosted?: HostedResearch;
  recorder: ReadingRecorder;
  limits: RiskLimits;
  /** As in `DossierTerms`. */
  windowDays?: number;
  /** Without it, as for an incognito run, the manager sees no lessons. */
  readLessons?: LessonReader;
}

/**
 * Decides on each symbol, and gives the symbols that got no decision. Results reach the recorder as
 * they come. Rejects only as the recorder does, when the run is stopping.
 */
export async function analyzeSymbols(
  request: AnalyzeRequest,
  needs: AnalyzeNeeds,
): Promise<RunFailure[]> {
  const { symbols, depth, outlook, asOf, replay, newPositionsOnly } = request;
  const { market, hosted, recorder, limits, windowDays } = needs;
  const terms = { depth, outlook, asOf, limits, windowDays };
  const gaugeSymbols = symbols.every(isSimulated) ? DEMO_GAUGES : REAL_GAUGES;
  const gauges = once(() => gatherGauges(market, gaugeSymbols, asOf));
  const marketReport = once(() => marketStep(recorder, outlook, gauges));

  // LangGraph moves in lockstep, so each symbol has an invocation of its own.
  const shared = DEPTH_PLANS[depth].analysts.includes('market') ? marketReport() : null;
  const accountFor = (simulated: boolean) =>
    once(() => ({
      portfolio: portfolioFor({ simulated, replay }, recorder, needs),
      buys: Array<Promise<number>>(),
    }));
  const [demo, real] = [accountFor(true), accountFor(false)];
  const decided = symbols.map((symbol) => {
    const { portfolio, buys } = isSimulated(symbol) ? demo() : real();
    const earlier = [...buys];
    const ending = decideOn({
      symbol,
      terms,
      market,
      hosted,
      recorder,
      gauges,
      marketReport,
      portfolio,
      lessons: lessonsFor(symbol, asOf, needs),
      earlier,
    });
    const taken = ending.then(async ({ bought }) =>
      newPositionsOnly && hasStakeIn(await portfolio, symbol) ? 0 : bought,
    );
    buys.push(taken.catch(() => 0));
    return ending;
  });
  await Promise.allSettled([shared, ...decided]);
  await shared;
  return (await Promise.all(decided)).flatMap(({ failures }) => failures);
}

/** They are weak evidence, so a decision goes on without them if they cannot be read. */
async function lessonsFor(symbol: string, asOf: Instant, { recorder, readLessons }: AnalyzeNeeds) {
  if (!readLessons) return [];
  const outcome = await recorder.read(`lessons ${symbol}`, () => readLessons(symbol, asOf));
  return outcome.ok ? outcome.result : [];
}

/** LangGraph is 450 files, which a start need not wait for. */
const loadGraph = once(() => import('./symbol-graph.ts'));

async function decideOn(
  assignment: Assignment,
): Promise<{ failures: RunFailure[]; bought: number }> {
  const { symbolGraph } = await loadGraph();
  const { failure, bought = 0 } = await symbolGraph
    .invoke({ assignment })
    .catch((error: unknown) => {
      // Steps that run side by side all stop for the one reason, and LangGraph bundles them.
      throw error instanceof AggregateError ? error.errors[0] : error;
    });
  const { symbol } = assignment;
  return { bought, failures: failure === undefined ? [] : [{ symbol, message: failure }] };
}

async function marketStep(
  recorder: ReadingRecorder,
  outlook: Outlook,
  gauges: () => Promise<Findings>,
): Promise<AgentReport> {
  const outcome = await recorder.step({ node: 'market', symbol: null }, async (context) => {
    const { facts, gap } = await gauges();
    const subject = marketSubjectSection(HORIZON_TRADING_DAYS[outlook]);
    const { report } = await consultAnalyst(
      'market',
      subject,
      { facts, gaps: gap ? [gap] : [] },
      context,
    );
    return { kind: 'report', report };
  });
  return slotOf('market', outcome);
}
