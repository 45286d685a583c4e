import { z } from 'zod';
import { DEPTHS, OUTLOOKS } from '../../domain/decisions/depths.ts';
import { writtenTime } from '../../domain/time/written-time.ts';
import { keyOf } from '../../graphql/global-id.ts';
import { readOutcome, requireReadableRun } from '../../services/runs/read-outcome.ts';
import { startAnalysis, startExplain } from '../../services/runs/start-run.ts';
import { FIELDS } from '../../settings/fields.ts';
import { choiceOf, countOf, itemsOf, listInput, shortText, tickerInput } from '../inputs.ts';
import { defineTool, READS_DESK, STARTS_RUN } from '../tool.ts';
import { RUN, runOf } from './run-output.ts';
import { seeThrough, waitForRun } from './wait-for-run.ts';

/** Many clients cancel a call after a minute, which would cancel its run. */
const USUAL_WAIT_SECONDS = 50;
export const MAX_WAIT_SECONDS = 600;

const waitOf = (seconds: number) =>
  countOf(0, MAX_WAIT_SECONDS)
    .prefault(seconds)
    .describe(
      'How long to wait for the run to end. After that it goes on, and the reply is partial.',
    );

const fresh = z.boolean().default(false).describe('Reuse no cached model reply.');

export const explainMove = defineTool({
  name: 'explain_move',
  title: 'Explain a move',
  description:
    "Measures one day against the market and, if it is unusual, seeks its cause in the news, coaches the caller and drafts posts for review. It may spend on a model, within the desk's budgets. Cancelling the call cancels the run.",
  annotations: STARTS_RUN,
  scope: 'RESEARCH',
  input: {
    symbol: tickerInput,
    date: z.iso.date().optional().describe('The trading day. Default: that of the latest bar.'),
    personas: listInput
      .optional()
      .describe(
        "Voices for the drafts, such as buffett. Default: the manager's choice. Empty: no drafts.",
      ),
    fresh,
    wait_seconds: waitOf(USUAL_WAIT_SECONDS),
  },
  output: RUN,
  async answer({ date, personas, ...input }, call) {
    const run = await startExplain(call.desk, call.viewer.id, {
      ...input,
      date: date ?? null,
      personas: personas === undefined ? null : itemsOf(personas),
    });
    return seeThrough(run, input.wait_seconds, call);
  },
});

export const analyzeStocks = defineTool({
  name: 'analyze_stocks',
  title: 'Decide on stocks',
  description:
    "Researches, debates and decides BUY, HOLD or SELL on each symbol, reporting progress. It places no order. It may spend on a model, within the desk's budgets. Cancelling the call cancels the run.",
  annotations: STARTS_RUN,
  scope: 'RESEARCH',
  input: {
    symbols: listInput.describe('One to five, as a list or separated by commas.'),
    depth: choiceOf(DEPTHS, { medium: 'PRO', expert: 'MAX' })
      .optional()
      .describe(
        "FAST has two analysts, PRO four and a debate, and MAX six and a judge. Default: the desk's, at first PRO.",
      ),
    outlook: choiceOf(OUTLOOKS)
      .optional()
      .describe("How far ahead. Default: the desk's, at first WEEK."),
    as_of: shortText
      .optional()
      .describe(
        'A past instant, in ISO 8601, makes it a replay. A date alone is its midnight in UTC.',
      ),
    fresh,
    wait_seconds: waitOf(USUAL_WAIT_SECONDS),
  },
  output: RUN,
  async answer({ symbols, as_of, ...input }, call) {
    const run = await startAnalysis(call.desk, call.viewer.id, {
      ...input,
      symbols: itemsOf(symbols),
      depth: input.depth ?? call.desk.settings.get(FIELDS.defaultDepth),
      outlook: input.outlook ?? call.desk.settings.get(FIELDS.defaultOutlook),
      asOf: as_of ? writtenTime('as_of', as_of).at : null,
      incognito: false,
    });
    return seeThrough(run, input.wait_seconds, call);
  },
});

export const getRun = defineTool({
  name: 'get_run',
  title: 'Read a run',
  description:
    "One of the caller's runs as it stands, wherever it was started. Cancelling this call leaves the run alone.",
  annotations: READS_DESK,
  scope: 'READ',
  input: {
    run_id: shortText.describe("From explain_move, analyze_stocks or the app's address."),
    wait_seconds: waitOf(0),
  },
  output: RUN,
  async answer({ run_id, wait_seconds }, call) {
    const { desk, viewer } = call;
    const run = await requireReadableRun(desk, viewer.id, keyOf('Run', run_id.trim()));
    await waitForRun(run, wait_seconds, call);
    return runOf(await readOutcome(desk, viewer.id, run.id));
  },
});
