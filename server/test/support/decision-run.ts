import { onTestFinished } from 'vitest';
import { createLanguageModel } from '../../src/adapters/openai/language-model.ts';
import {
  analyzeSymbols,
  type AnalyzeNeeds,
  type AnalyzeRequest,
} from '../../src/agents/decisions/analyze-graph.ts';
import { factOf } from '../../src/domain/facts/fact-reading.ts';
import type { RiskLimits } from '../../src/domain/risk/exposure.ts';
import type { NodeName } from '../../src/domain/runs/nodes.ts';
import { AS_OF, deskMarket } from './decision-market.ts';
import { memoryRecorder, type MemoryRecorder } from './memory-recorder.ts';
import { startModelServer, type ModelServerOptions } from './model-server.ts';
import { ownAccount } from './own-account.ts';

export const LIMITS: RiskLimits = {
  maxPosition: 0.1,
  maxInvested: 0.8,
  minCash: 0.1,
  volatilityBudget: 0.03,
};

export type Scenario = Partial<AnalyzeRequest> & Partial<Omit<AnalyzeNeeds, 'recorder'>>;

export function requestOf(scenario: Scenario): AnalyzeRequest {
  const {
    symbols = ['KSTL'],
    depth = 'PRO',
    outlook = 'WEEK',
    asOf = AS_OF,
    replay = false,
  } = scenario;
  return { symbols, depth, outlook, asOf, replay, newPositionsOnly: scenario.newPositionsOnly };
}

export function needsOf(scenario: Scenario): Omit<AnalyzeNeeds, 'recorder'> {
  const {
    market = deskMarket(),
    limits = LIMITS,
    readAccount = async () => ownAccount(),
  } = scenario;
  const { readImported, readLessons } = scenario;
  return { market, limits, readAccount, readImported, readLessons };
}

/** Runs the graph, under RULES unless the recorder has a model, and sorts out what it recorded. */
export async function runDesk(
  scenario: Scenario = {},
  recorder: MemoryRecorder = memoryRecorder(),
) {
  const failures = await analyzeSymbols(requestOf(scenario), { ...needsOf(scenario), recorder });
  const { steps } = recorder;
  const results = steps.flatMap((step) => (step.ok ? [step.result] : []));
  const reports = results.flatMap((result) => (result.kind === 'report' ? [result.report] : []));
  const facts = results.flatMap((result) => result.facts ?? []);
  const decisions = results.flatMap((result) =>
    result.kind === 'decision' ? [result.decision] : [],
  );
  return {
    failures,
    steps,
    facts,
    decisions,
    decision: decisions[0],
    fact: (key: string) => factOf(facts, key),
    report: (node: NodeName) => reports.find(({ agent }) => agent === node),
    step: (name: NodeName) => steps.find(({ node }) => node === name),
  };
}

/** The same, through the real model client and a loopback model that closes with the test. */
export async function runDeskOnModel(
  scenario: Scenario = {},
  respond?: ModelServerOptions['respond'],
) {
  const server = await startModelServer({ respond });
  onTestFinished(() => server.close());
  const model = createLanguageModel(() => server.endpoint({ apiKey: 'test-key' }));
  const run = await runDesk(scenario, memoryRecorder(model));
  const { requests } = server;
  return {
    ...run,
    requests,
    agents: requests.map(({ agent }) => agent).toSorted(),
    prompts: requests.map(({ rawBody }) => rawBody).toSorted(),
    prompt: (name: string) => requests.find(({ agent }) => agent === name)?.prompt ?? '',
  };
}
