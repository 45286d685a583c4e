import { EventEmitter, once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { analyzeSymbols } from '../../src/agents/decisions/analyze-graph.ts';
import { DEPTHS } from '../../src/domain/decisions/depths.ts';
import { analyzeStages } from '../../src/domain/runs/nodes.ts';
import type { ReadingRecorder } from '../../src/ports/run-recorder.ts';
import { deskMarket, posts, sourced } from '../support/decision-market.ts';
import { needsOf, requestOf, runDesk, runDeskOnModel } from '../support/decision-run.ts';
import { memoryRecorder, type MemoryRecorder } from '../support/memory-recorder.ts';

const withPosts = (...texts: string[]) =>
  runDeskOnModel({
    depth: 'MAX',
    market: deskMarket({}, { socialPosts: async () => sourced(posts(...texts)) }),
  });

describe('the steps of a decision', () => {
  it.each(DEPTHS)('records each node of %s once, stage by stage', async (depth) => {
    const { steps, failures } = await runDesk({ depth });
    const stages = analyzeStages(depth);
    const own = steps.filter(({ symbol }) => symbol !== null);
    const order = own.map(({ node }) => stages.findIndex((stage) => stage.includes(node)));
    expect(failures).toEqual([]);
    expect(steps.map(({ node }) => node).toSorted()).toEqual(stages.flat().toSorted());
    expect(order).toEqual(order.toSorted((a, b) => a - b));
  });

  it.each([
    ['FAST', 1, 3],
    ['PRO', 1, 7],
    ['MAX', 1, 10],
    ['PRO', 5, 31],
  ] as const)('%s on %i symbols makes %i calls', async (depth, count, calls) => {
    const symbols = ['KSTL', 'KSTM', 'KSTN', 'KSTO', 'KSTP'].slice(0, count);
    const { requests, decisions } = await runDeskOnModel({ depth, symbols });
    expect(requests).toHaveLength(calls);
    expect(decisions).toHaveLength(count);
  });

  it('gives the manager the market and the forecast at FAST, and fetches nothing unused', async () => {
    const { prompt, facts } = await runDeskOnModel({ depth: 'FAST' });
    expect(prompt('manager')).toContain('10-year yield on 2024-03-13: 4.275%');
    expect(prompt('manager')).toContain('Forecast change over the horizon: +1.01%');
    expect(facts.map(({ topic }) => topic)).not.toContain('FUNDAMENTAL');
  });

  it('makes no call for no posts, nor for two, which are neutral with low confidence', async () => {
    const none = await withPosts();
    const two = await withPosts('To the moon', 'Best stock ever', 'To the moon');
    expect(none.report('sentiment')).toMatchObject({ status: 'NO_DATA', stance: null });
    expect(two.report('sentiment')).toMatchObject({
      status: 'COMPLETED',
      stance: 'NEUTRAL',
      confidence: 0.1,
    });
    expect([none.requests.length, two.requests.length]).toEqual([9, 9]);
  });

  it('has bull and bear write side by side from the same research', async () => {
    const arrivals = new EventEmitter();
    const both = Promise.all([once(arrivals, 'bull'), once(arrivals, 'bear')]);
    const { requests } = await runDeskOnModel({}, async ({ agent }) => {
      if (arrivals.emit(agent)) await both;
    });
    const research = (side: string) =>
      requests.find(({ agent }) => agent === side)?.messages[1]?.content;
    expect(research('bull')).toContain('- fundamental: BULLISH');
    expect(research('bull')).toBe(research('bear'));
  });

  it("passes the judge's strength and verdict for each side to the manager", async () => {
    const ruling = {
      bull: { strength: 0.2, verdict: 'Only the trend survived.' },
      bear: { strength: 0.8, verdict: 'The valuation point stands.' },
    };
    const { report, prompt } = await runDeskOnModel({ depth: 'MAX' }, ({ agent }) =>
      agent === 'judge' ? { fields: ruling } : undefined,
    );
    expect(report('judge')).toMatchObject({ stance: 'BEARISH', ruling });
    expect(prompt('manager')).toContain('bear strength 0.8, "The valuation point stands."');
  });

  it('decides on one symbol while the prices of the first have yet to come', async () => {
    const recorder = memoryRecorder();
    const ended = new EventEmitter();
    const otherDecided = once(ended, 'risk_gate');
    const watching: MemoryRecorder = {
      ...recorder,
      step: (key, work) => recorder.step(key, work).finally(() => ended.emit(key.node)),
    };
    const usual = deskMarket();
    const history = async (symbol: string) => {
      if (symbol === 'SLOW') await otherDecided;
      return usual.history(symbol);
    };
    const { decisions } = await runDesk(
      { symbols: ['SLOW', 'KSTL'], market: { ...usual, history } },
      watching,
    );
    expect(decisions.map(({ instrument }) => instrument.symbol)).toEqual(['KSTL', 'SLOW']);
  });

  it('keeps results small, and the same after a trip through JSON', async () => {
    const { steps, facts } = await runDesk({ depth: 'MAX', market: deskMarket({ count: 5000 }) });
    expect(JSON.parse(JSON.stringify(steps))).toStrictEqual(steps);
    expect(JSON.stringify(steps).length).toBeLessThan(30_000);
    expect(new Set(facts.map(({ key }) => key)).size).toBe(facts.length);
  });

  it('finishes alike after a restart, from stored steps and with no market', async () => {
    const first = await runDesk({ depth: 'MAX' });
    const stored = first.steps.filter(({ node }) =>
      ['market_data', 'market', 'news'].includes(node),
    );
    const recorder = memoryRecorder();
    const resuming: MemoryRecorder = {
      ...recorder,
      async step(key, work) {
        const found = stored.find(({ node }) => node === key.node);
        // oxlint-disable-next-line typescript/no-unsafe-return -- as from a database, it has no type
        return found ? JSON.parse(JSON.stringify(found)) : recorder.step(key, work);
      },
    };
    const asked: string[] = [];
    const history = async (symbol: string) => (asked.push(symbol), null);
    const second = await runDesk({ depth: 'MAX', market: deskMarket({}, { history }) }, resuming);
    expect(second.decisions).toEqual(first.decisions);
    expect(asked).toEqual([]);
  });

  it("rejects with the recorder's own reason when the run stops among the analysts", async () => {
    const reason = new Error('The run was cancelled.');
    const inner = memoryRecorder();
    const recorder: ReadingRecorder = {
      ...inner,
      step: (key, work) =>
        key.node === 'market_data' ? inner.step(key, work) : Promise.reject(reason),
    };
    const run = (depth: 'FAST' | 'PRO') =>
      analyzeSymbols(requestOf({ depth }), { ...needsOf({}), recorder });
    await expect(run('FAST')).rejects.toBe(reason);
    await expect(run('PRO')).rejects.toBe(reason);
  });
});
