import type { Ranking } from '../../../src/domain/discovery/ranking.ts';
import { UnavailableError } from '../../../src/domain/failures/refusals.ts';
import { startCandor } from '../../../src/main.ts';
import type { Desk } from '../../../src/services/desk.ts';
import { openRunExecutor } from '../../../src/services/runs/run-executor.ts';
import { ensureProfiles } from '../../../src/services/users/profiles.ts';
import { Settings, type Environment } from '../../../src/settings/settings.ts';
import { createDice } from '../dice.ts';
import { decideByDice } from './analysts.ts';
import { Journey } from './journey.ts';
import { Log } from './log.ts';
import { undisturbed } from './process.ts';
import type { Stage } from './session-play.ts';
import { World } from './world.ts';

/** Who makes the decisions: a seeded stand-in, or the real pipeline on the RULES engine. */
export type Analysts = 'dice' | 'pipeline';

/** The demo market's ranking, with the given names in place of its own. */
function renamed(model: Ranking, symbols: string[] | null): Ranking {
  const [first] = model.candidates;
  if (!symbols || !first) throw new UnavailableError('The screener is down.');
  return {
    ...model,
    candidates: symbols.map((symbol, index) => ({ ...first, symbol, rank: index + 1 })),
  };
}

/** Plays one journey on the empty database that the environment names. */
export async function playJourney(
  database: Environment,
  seed: number,
  analysts: Analysts,
): Promise<Log> {
  const settings = new Settings({ ...database, OFFLINE: 'true', PORT: '0' });
  // Under this scope the server keeps no schedule, and its workers leave the journey's runs alone.
  const candor = await startCandor(settings, 'own runs');
  try {
    const [dice, log, real] = [createDice(seed), new Log(), candor.desk];
    const { prisma } = real;
    const world = new World(dice, log);
    const model = await real.discovery.ranking('DEMO', 'WEEK');
    const discovery: Stage['discovery'] = { ranking: null };
    const complain = ({ err }: { err?: unknown }) => log.breach('unexpected error', String(err));
    const desk: Desk = {
      ...real,
      market: world.market,
      clock: world,
      trading: { ...real.trading, realClock: world },
      queue: { ...real.queue, ownPriority: null },
      discovery: { ranking: async () => renamed(model, discovery.ranking) },
      logger: { warn: () => {}, error: complain },
    };
    const executor = await openRunExecutor(undisturbed(desk, world.line));
    const analyse: Stage['analyse'] = (run) =>
      analysts === 'dice'
        ? decideByDice({ prisma, world, dice }, run)
        : executor.execute(run.id, new AbortController().signal);
    const ownerId = (await ensureProfiles(prisma)).OWNER.id;
    await new Journey({ desk, ownerId, world, dice, log, discovery, analyse }).play();
    return log;
  } finally {
    await candor.stop();
  }
}
