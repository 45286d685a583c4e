import { describe, expect, it } from 'vitest';
import { checkFigures } from '../../src/domain/figures/check-figures.ts';
import { proposalFacts } from '../../src/domain/figures/proposal-facts.ts';
import { deskMarket, GOOD_QUARTER, headline, posts, sourced } from '../support/decision-market.ts';
import { runDesk } from '../support/decision-run.ts';

const LOSS = { ...GOOD_QUARTER, revenueGrowth: -0.12, earningsGrowth: -0.6, netMargin: -0.05 };

describe('the RULES engine', () => {
  it.each([-0.004, -0.001, 0, 0.001, 0.004])(
    'writes only supported figures when prices drift by %d a day',
    async (drift) => {
      const market = deskMarket(
        { drift },
        {
          fundamentals: async () => sourced(drift < 0 ? LOSS : GOOD_QUARTER),
          headlines: async () =>
            sourced([headline('Kestrel Robotics beats estimates as sales jump 18% to $2.1B')]),
          socialPosts: async () => sourced(posts('Up 40% soon', 'Weak quarter, sold 300 shares')),
        },
      );
      const { steps, facts, decisions } = await runDesk({ depth: 'MAX', market });
      const texts = [
        ...steps.flatMap((step) =>
          step.ok && step.result.kind === 'report'
            ? [step.result.report.summary, ...step.result.report.points]
            : [],
        ),
        ...decisions.flatMap(({ changeConditions }) => changeConditions.map(({ text }) => text)),
      ];
      const known = [...facts, ...decisions.flatMap(proposalFacts)];
      expect(texts.flatMap((text) => checkFigures(text, known)).length).toBeGreaterThan(20);
      expect(texts.filter((text) => checkFigures(text, known).some(({ fact }) => !fact))).toEqual(
        [],
      );
    },
  );
});
