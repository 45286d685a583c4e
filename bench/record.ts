import { HABITS, trials } from '../server/test/simulation/luck.ts';
import { shareOf, type Figure } from './figure.ts';

const SEEDS = 1000;
/** 95 %, less three standard errors of so many seeds. */
const COVERS = { atLeast: 0.93 };

/** How often the track record's 95 % intervals hold the truth, for desks that have no skill. */
export async function recordSuite(): Promise<Figure[]> {
  return HABITS.flatMap((habit) => {
    const results = trials(habit, SEEDS);
    return [
      shareOf(`${habit.label}: alpha`, results, (result) => result.alphaHeld, COVERS),
      shareOf('  hit rate', results, (result) => result.hitRateHeld, COVERS),
      shareOf('  alpha, if every call counted in full', results, (result) => result.naiveHeld),
    ];
  });
}
