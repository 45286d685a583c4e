import type { RiskLimits } from '../domain/risk/exposure.ts';
import { FIELDS } from './fields.ts';
import type { Settings } from './settings.ts';

export function riskLimitsOf(settings: Settings): RiskLimits {
  return {
    maxPosition: settings.get(FIELDS.maxPosition),
    maxInvested: settings.get(FIELDS.maxInvested),
    minCash: settings.get(FIELDS.minCash),
    volatilityBudget: settings.get(FIELDS.volatilityBudget),
  };
}
