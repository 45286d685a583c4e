import type { OrderLimits } from '../domain/orders/rules.ts';
import { FIELDS } from './fields.ts';
import type { Settings } from './settings.ts';

export function orderLimitsOf(settings: Settings): OrderLimits {
  return {
    maxOrder: settings.get(FIELDS.maxOrder),
    maxDailyBuys: settings.get(FIELDS.maxDailyBuys),
    decisionMaxAgeHours: settings.get(FIELDS.decisionMaxAgeHours),
    decisionMaxDrift: settings.get(FIELDS.decisionMaxDrift),
  };
}
