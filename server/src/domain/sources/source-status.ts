import type { Instant } from '../time/instant.ts';
import { EVERY_TOPIC, restsIn, type Health, type Rest } from './health.ts';
import { isLong, quotaUse, type Quota, type QuotaUse } from './quota.ts';
import {
  keySettingOf,
  VENDORS,
  needsOf,
  type Vendor,
  type VendorId,
  type Need,
} from './vendors.ts';

/** Why a vendor is never asked: no key, `OFFLINE`, or `MARKET_DATA_DIR`. */
export type Unused = 'NO_KEY' | 'OFFLINE' | 'FOLDER';

export const SOURCE_STATES = [
  'NO_KEY',
  'OFFLINE',
  'FOLDER',
  'UNTRIED',
  'WORKING',
  'FAILING',
  'RESTING',
  'KEY_REFUSED',
  'QUOTA_SPENT',
] as const;
export type SourceState = (typeof SOURCE_STATES)[number];

export interface SourceStatus extends Omit<Vendor, 'quotas' | 'origin' | 'serves'> {
  id: VendorId;
  serves: Need[];
  keySetting: string | null;
  state: SourceState;
  lastAnswerAt: Instant | null;
  lastError: Health['lastError'];
  /** When all of it is next asked; null unless all of it rests. */
  restsUntil: Instant | null;
  /** The topics that rest while the others work, such as one that the plan lacks. */
  restingTopics: Rest[];
  /** Shortest period first. Empty where no limit is known. */
  quotas: QuotaUse[];
}

interface Standing {
  unused: Unused | null;
  quotas: readonly Quota[];
  health: readonly Health[];
  spent: readonly Instant[];
}

export function sourceStatusOf(id: VendorId, standing: Standing, now: Instant): SourceStatus {
  const { health } = standing;
  const rests = restsIn(health, now);
  const rest = rests.find(({ topic }) => topic === EVERY_TOPIC);
  const restingTopics = rests.filter((one) => one !== rest);
  const answers = health.flatMap(({ answeredAt }) => answeredAt ?? []);
  const lastAnswerAt = answers.length > 0 ? Math.max(...answers) : null;
  const errors = health.flatMap(({ lastError }) => lastError ?? []).toSorted((a, b) => b.at - a.at);
  // A refusal of one request or one endpoint shows that the vendor is there.
  const fault = errors.find(({ kind }) => kind !== 'REQUEST' && kind !== 'PLAN');
  const failing = fault && fault.at > (lastAnswerAt ?? 0) ? fault.kind : null;
  const quotas = standing.quotas.map((quota, index, all) =>
    // The vendor's word beats the count, since the key may be in use elsewhere.
    rest?.kind === 'QUOTA' && index === all.length - 1
      ? { ...quota, remaining: 0, resetsAt: rest.until }
      : quotaUse(quota, standing.spent, now),
  );

  function stateOf(): SourceState {
    if (standing.unused) return standing.unused;
    if (rest?.kind === 'KEY' || failing === 'KEY') return 'KEY_REFUSED';
    if (rest?.kind === 'QUOTA' || quotas.some((one) => isLong(one) && one.remaining === 0))
      return 'QUOTA_SPENT';
    if (rest || (failing && restingTopics.some(({ kind }) => kind === 'OUTAGE'))) return 'RESTING';
    if (failing) return 'FAILING';
    return lastAnswerAt === null ? 'UNTRIED' : 'WORKING';
  }

  const { name, keyUrl, testedAgainst } = VENDORS[id];
  return {
    id,
    name,
    keyUrl,
    serves: needsOf(id),
    testedAgainst,
    keySetting: keySettingOf(id),
    state: stateOf(),
    lastAnswerAt,
    lastError: errors[0] ?? null,
    restsUntil: rest?.until ?? null,
    restingTopics,
    quotas,
  };
}
