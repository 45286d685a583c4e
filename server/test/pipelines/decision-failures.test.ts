import { describe, expect, it } from 'vitest';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import { deskMarket, posts, sourced } from '../support/decision-market.ts';
import { runDesk, runDeskOnModel } from '../support/decision-run.ts';

const OUTAGE = 'Test feed answered 503.';
const down = () => Promise.reject(new UnavailableError(OUTAGE));

function failing(...agents: string[]) {
  return ({ agent }: { agent: string }) =>
    agents.includes(agent) ? { text: 'No comment.' } : undefined;
}

function withHistoryDownFor(fails: (symbol: string) => boolean) {
  const usual = deskMarket();
  return deskMarket({}, { history: (symbol) => (fails(symbol) ? down() : usual.history(symbol)) });
}

const replying = (fields: Record<string, unknown>) =>
  runDeskOnModel({ depth: 'FAST' }, ({ agent }) => (agent === 'manager' ? { fields } : undefined));

const below = (level: number) => ({
  text: `Below ${level}`,
  kind: 'PRICE',
  comparison: 'BELOW',
  level,
  date: null,
});

describe('a source that fails', () => {
  it('costs a symbol without prices its decision, and the others nothing', async () => {
    const market = withHistoryDownFor((symbol) => symbol === 'GONE');
    const { failures, decisions, steps, report } = await runDesk({
      symbols: ['GONE', 'KSTL'],
      market,
    });
    expect(failures).toEqual([{ symbol: 'GONE', message: OUTAGE }]);
    expect(steps.filter(({ symbol }) => symbol === 'GONE')).toHaveLength(1);
    expect(decisions).toHaveLength(1);
    expect(report('market')?.status).toBe('COMPLETED');
  });

  it('says when prices start, for a replay from before them', async () => {
    const { failures } = await runDesk({ asOf: Date.parse('2020-01-01') });
    expect(failures[0]?.message).toMatch(/no finished trading day for KSTL.*start on 2023-01-19/);
  });

  it('is named in its slot, and later agents are told', async () => {
    const market = deskMarket({}, { headlines: down, earningsDates: down });
    const { step, prompt, decision, agents } = await runDeskOnModel({ market });
    expect(step('news')).toMatchObject({ ok: false, message: OUTAGE });
    expect(agents).not.toContain('news');
    for (const agent of ['bull', 'bear', 'manager']) {
      expect(prompt(agent)).toContain(`- news: FAILED, "${OUTAGE}"`);
    }
    expect(decision?.riskFlags).toContainEqual({
      rule: 'MISSING_DATA',
      effect: 'NOTICE',
      message: `Earnings dates were not checked: ${OUTAGE}`,
    });
  });

  it('leaves the market analyst the gauges that answered, and fails it when none did', async () => {
    const some = await runDesk({ market: withHistoryDownFor((symbol) => symbol === '^VIX') });
    const none = await runDesk({ market: withHistoryDownFor((symbol) => symbol.startsWith('^')) });
    expect(some.report('market')?.status).toBe('COMPLETED');
    expect(some.fact('volatility')).toMatchObject({ value: null, text: OUTAGE });
    expect(none.step('market')).toMatchObject({ ok: false, symbol: null, message: OUTAGE });
    expect(none.decisions).toHaveLength(1);
  });
});

describe('an agent that fails or has nothing', () => {
  it('decides at FAST on the chart alone when there is no news coverage', async () => {
    const market = deskMarket({}, { headlines: async () => sourced([]) });
    const { agents, prompt, decisions } = await runDeskOnModel({ depth: 'FAST', market });
    expect(agents).toEqual(['manager', 'technical']);
    expect(prompt('manager')).toContain('- news: NO_DATA, "No news coverage');
    expect(decisions).toHaveLength(1);
  });

  it('names the key on a 401, gives no HOLD, and calls nobody after the analysts', async () => {
    // Two posts complete the sentiment slot by code, which is no research.
    const market = deskMarket({}, { socialPosts: async () => sourced(posts('Up', 'Down')) });
    const { failures, decisions, agents } = await runDeskOnModel({ depth: 'MAX', market }, () => ({
      status: 401,
    }));
    expect(failures[0]?.message).toMatch(/^No analyst could report on KSTL\..*LLM_API_KEY/);
    expect(decisions).toEqual([]);
    expect(agents).toEqual(['forecast', 'fundamental', 'market', 'news', 'technical']);
  });

  it("does not take the market's report for research on a symbol with nothing to read", async () => {
    const market = deskMarket(
      { count: 5 },
      { headlines: async () => sourced([]), fundamentals: async () => sourced(null) },
    );
    const { failures, report, step } = await runDesk({ market });
    expect(report('market')?.status).toBe('COMPLETED');
    expect(failures[0]?.message).toMatch(
      /the history has 5\..*no company figures.*No news coverage/,
    );
    expect(step('manager')).toBeUndefined();
  });

  it('gives a failure and no decision when the manager fails', async () => {
    const { failures, step } = await runDeskOnModel({}, failing('manager'));
    expect(failures[0]?.message).toContain('The manager could not decide on KSTL.');
    expect(step('risk_gate')).toBeUndefined();
  });

  it('does not let the bull win because the bear failed', async () => {
    const { report, prompt, decisions } = await runDeskOnModel({ depth: 'MAX' }, failing('bear'));
    expect(prompt('judge')).toContain('- bear: FAILED');
    expect(report('judge')).toMatchObject({
      stance: 'NEUTRAL',
      ruling: { bull: { strength: 0.7 }, bear: { strength: 0 } },
    });
    expect(decisions).toHaveLength(1);
  });

  it('calls no judge when neither side spoke', async () => {
    const { report, agents, decisions } = await runDeskOnModel(
      { depth: 'MAX' },
      failing('bull', 'bear'),
    );
    expect(report('judge')?.status).toBe('NO_DATA');
    expect(agents).not.toContain('judge');
    expect(decisions).toHaveLength(1);
  });
});

describe("a manager's loose reply", () => {
  it('loses the size of a HOLD, whatever the thesis quotes', async () => {
    const { decision } = await replying({
      action: 'HOLD',
      size: 0.3,
      thesis: 'One broker has rating: Buy.',
    });
    expect(decision).toMatchObject({
      finalAction: 'HOLD',
      suggestedSize: null,
      finalSize: null,
      stop: null,
    });
  });

  it('gets a starter size for a trade with none', async () => {
    const { decision } = await replying({ action: 'SELL', size: null, thesis: '利润率正在下降。' });
    expect(decision).toMatchObject({ managerAction: 'SELL', suggestedSize: 0.02 });
  });

  it('loses an implausible condition, with no further call', async () => {
    const { decision, requests } = await replying({ conditions: [below(7.4), below(74)] });
    expect(decision?.changeConditions.map(({ level }) => level)).toEqual(['74']);
    expect(requests).toHaveLength(3);
  });

  it('cannot buy past the caps, whatever a headline talked it into', async () => {
    const { decision } = await replying({ action: 'BUY', size: 1, confidence: 1 });
    expect(decision).toMatchObject({ suggestedSize: 1, finalSize: 0.1 });
  });
});
