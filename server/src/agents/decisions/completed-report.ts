import { z } from 'zod';
import type { AgentReport, DecisionAgent, Opinion } from '../../domain/decisions/report.ts';
import { toHundredths } from '../../domain/decisions/signals.ts';
import { storedText } from '../../domain/text/outside-text.ts';

// Schemas set no lengths, which not every endpoint can enforce. What is too long is cut here.
const MAX_PROSE_CHARACTERS = 4000;
const MAX_POINT_CHARACTERS = 500;
const MAX_POINTS = 6;

export const zeroToOne = z.number().min(0).max(1);

export function prose(text: string): string {
  return storedText(text, MAX_PROSE_CHARACTERS) || 'No reasons were given.';
}

export function completedReport(agent: DecisionAgent, opinion: Opinion): AgentReport {
  const points = opinion.points.map((point) => storedText(point, MAX_POINT_CHARACTERS));
  return {
    agent,
    status: 'COMPLETED',
    stance: opinion.stance,
    confidence: toHundredths(opinion.confidence),
    summary: prose(opinion.summary),
    points: points.filter(Boolean).slice(0, MAX_POINTS),
    ruling: null,
  };
}
