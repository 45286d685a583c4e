import { lacksSharedData } from '../server/test/support/shared-data.ts';
import { appSuite } from './app.ts';
import { autopilotSuite } from './autopilot.ts';
import { backtestSuite } from './backtest.ts';
import { detectorSuite } from './detector.ts';
import { figureLine, isMissed, type Figure } from './figure.ts';
import { figuresSuite } from './figures/suite.ts';
import { importSuite } from './import.ts';
import { habitsSuite } from './habits/suite.ts';
import { isOver, measureLine, type Measure } from './measure.ts';
import { newsSuite } from './news.ts';
import { ordersSuite } from './orders.ts';
import { recordSuite } from './record.ts';
import { loadSuite } from './runs/load.ts';
import { requestsSuite } from './requests/suite.ts';
import { recoverySuite } from './runs/recovery.ts';
import { speedSuite } from './runs/speed.ts';
import { scanSuite } from './scan.ts';
import { screensSuite } from './screens/suite.ts';
import { sentimentSuite } from './sentiment.ts';
import { subscribersSuite } from './subscribers/suite.ts';
import { tablesSuite } from './tables/suite.ts';

const SUITES = new Map<string, () => Promise<(Figure | Measure)[]>>([
  ['detector', detectorSuite],
  ['figures', figuresSuite],
  ['news', newsSuite],
  ['sentiment', sentimentSuite],
  ['habits', habitsSuite],
  ['speed', speedSuite],
  ['recovery', recoverySuite],
  ['load', loadSuite],
  ['subscribers', subscribersSuite],
  ['screens', screensSuite],
  ['app', appSuite],
  ['tables', tablesSuite],
  ['requests', requestsSuite],
  ['orders', ordersSuite],
  ['autopilot', autopilotSuite],
  ['import', importSuite],
  ['scan', scanSuite],
  ['backtest', backtestSuite],
  ['record', recordSuite],
]);

const ON_MADE_UP_DATA = new Set([
  'app',
  'screens',
  'tables',
  'requests',
  'orders',
  'autopilot',
  'record',
]);

const lineOf = (line: Figure | Measure) => ('hits' in line ? figureLine(line) : measureLine(line));
const misses = (line: Figure | Measure) => ('hits' in line ? isMissed(line) : isOver(line));

/** The exit code: 1 for a missed target, 2 for a name that is no suite's. */
async function runSuites(names: readonly string[]): Promise<number> {
  const unknown = names.find((name) => !SUITES.has(name));
  if (unknown !== undefined) {
    console.error(`There is no suite "${unknown}". Choose from: ${[...SUITES.keys()].join(', ')}.`);
    return 2;
  }
  let missed = false;
  for (const [name, suite] of SUITES) {
    if (names.length > 0 && !names.includes(name)) continue;
    if (!ON_MADE_UP_DATA.has(name) && lacksSharedData(`the ${name} benchmark`)) continue;
    const figures = await suite();
    console.log([name, ...figures.map(lineOf), ''].join('\n'));
    missed ||= figures.some(misses);
  }
  return missed ? 1 : 0;
}

process.exitCode = await runSuites(process.argv.slice(2).filter((name) => name !== '--'));
