import type { ChangeCondition, Decision } from '../decisions/decision.ts';
import type { AgentReport } from '../decisions/report.ts';
import type { Fact } from '../facts/fact.ts';
import { factWriter } from '../facts/fact-writer.ts';
import type { Instrument } from '../market/instrument.ts';
import type { Instant } from '../time/instant.ts';

// What agents set in typed fields. Prose may repeat it, and it is then neither a fact nor an error.

export type Assessment = Pick<AgentReport, 'confidence' | 'ruling'> & { agent: string };

function proposer(source: string, asOf: Instant) {
  return factWriter('PROPOSAL', { source, asOf, stale: false });
}

function share(write: ReturnType<typeof proposer>, key: string, label: string, of: number | null) {
  return of === null ? [] : [write.figure(key, label, 'FRACTION', of)];
}

/** Names both a condition's text among a decision's passages, and its level among the proposals. */
export function conditionField(index: number): string {
  return `changeConditions.${index}`;
}

/** The manager's and the risk gate's own figures. */
export function proposalFacts(decision: Decision): (Fact & { symbol: string })[] {
  const { instrument, asOf, stop, target } = decision;
  const [manager, gate] = [proposer('The manager', asOf), proposer('The risk gate', asOf)];
  const facts = [
    ...share(manager, 'confidence.decision', 'Confidence in the call', decision.confidence),
    ...share(manager, 'size.suggested', 'Suggested size, of equity', decision.suggestedSize),
    ...share(gate, 'size.final', 'Final size, of equity', decision.finalSize),
    ...(stop ? [gate.price('stop', 'Stop', instrument, Number(stop.amount))] : []),
    ...(target ? [gate.price('target', 'Target', instrument, Number(target.amount))] : []),
    ...decision.changeConditions.flatMap((condition, index) =>
      levelOf(manager, conditionField(index), condition, instrument),
    ),
    ...decision.riskFlags.map(({ message }, index) =>
      gate.text(`riskFlags.${index}`, 'Risk flag', message),
    ),
  ];
  return facts.map((fact) => ({ ...fact, symbol: instrument.symbol }));
}

function levelOf(
  write: ReturnType<typeof proposer>,
  key: string,
  { kind, level }: ChangeCondition,
  instrument: Instrument,
): Fact[] {
  if (level === null) return [];
  const label = 'A level that would change the call';
  return kind === 'PRICE'
    ? [write.price(key, label, instrument, Number(level))]
    : [write.figure(key, label, 'NUMBER', Number(level))];
}

/** Each agent's confidence, and the judge's strengths. */
export function assessmentFacts(reports: readonly Assessment[], asOf: Instant): Fact[] {
  return reports.flatMap(({ agent, confidence, ruling }) => {
    const write = proposer(`The ${agent} report`, asOf);
    const strengths = Object.entries(ruling ?? {}).flatMap(([side, { strength }]) =>
      share(write, `strength.${side}`, `Strength of the ${side} case`, strength),
    );
    const label = `Confidence of the ${agent} report`;
    return [...strengths, ...share(write, `confidence.${agent}`, label, confidence)];
  });
}
