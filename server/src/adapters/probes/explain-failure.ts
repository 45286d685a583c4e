import { finding, type CheckOutcome, type Finding } from '../../domain/checks/finding.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { BAD_KEY } from '../openai/faults.ts';
import { throttleOf, NO_CREDIT } from '../openai/throttles.ts';
import type { Fault } from '../openai/vendor-error.ts';
import { quotable } from '../vendor/safe-text.ts';
import type { Failure } from './probe-request.ts';

export interface Target {
  /** Completes "but not as …". */
  api: string;
  baseUrl: string;
  /** Every key that was sent, with spaces between. */
  apiKey: string | null;
  /** Null where the user has nothing to set. */
  settingNames: { baseUrl: string | null; apiKey: string | null };
  timeoutMs: number;
}

interface Diagnosis {
  outcome: CheckOutcome;
  matches: (fault: Fault) => boolean;
  blames?: 'baseUrl' | 'apiKey';
  says: (host: string, target: Target) => string;
  advice?: string;
}

const network = (codes: RegExp) => (fault: Fault) =>
  fault.kind !== 'vendor' && codes.test(fault.said);

/** The first row that matches decides. */
const DIAGNOSES: readonly Diagnosis[] = [
  {
    outcome: 'UNREACHABLE',
    matches: network(/ECONNREFUSED/),
    blames: 'baseUrl',
    says: (host) => `Nothing is listening at ${host}`,
    advice: 'Start its server, or correct the address and port.',
  },
  {
    outcome: 'UNREACHABLE',
    matches: network(/ENOTFOUND|EAI_AGAIN/),
    blames: 'baseUrl',
    says: (host) => `The name ${host} could not be looked up`,
    advice: "Check its spelling, and this computer's connection.",
  },
  {
    outcome: 'UNREACHABLE',
    matches: network(/SSL|TLS|CERT|EPROTO|SIGNATURE/),
    blames: 'baseUrl',
    says: (host) => `No secure connection to ${host} could be made`,
    advice: 'A local server usually takes http://, not https://.',
  },
  {
    outcome: 'NOT_THE_API',
    matches: (fault) => ['garbled', 'oversized'].includes(fault.kind) || network(/^HPE_/)(fault),
    blames: 'baseUrl',
    says: (host, { api }) => `Something answered at ${host}, but not as ${api} does`,
    advice: 'It may be a web page, a proxy or another program.',
  },
  {
    outcome: 'UNREACHABLE',
    matches: ({ kind }) => kind !== 'vendor',
    blames: 'baseUrl',
    says: (host) => `The connection to ${host} failed before a whole reply came`,
    advice: "Check the address, and this computer's connection.",
  },
  {
    outcome: 'WRONG_PATH',
    matches: ({ status }) => status >= 300 && status < 400,
    blames: 'baseUrl',
    says: (host) => `${host} answered with a redirect, which Candor never follows`,
    advice: 'Give the final address.',
  },
  {
    outcome: 'BAD_KEY',
    matches: ({ status, details }) => status === 401 || BAD_KEY.test(details),
    blames: 'apiKey',
    says: (host, { apiKey }) =>
      apiKey === null ? `${host} needs a key, and was sent none` : `${host} refused the key`,
    advice: 'Enter a valid one.',
  },
  {
    outcome: 'NO_CREDIT',
    matches: ({ status, details }) => status === 402 || NO_CREDIT.test(details),
    says: (host) => `The account at ${host} has no credit left`,
    advice: 'Add credit there, or use another key.',
  },
  {
    outcome: 'NO_CREDIT',
    matches: (fault) => throttleOf(fault)?.cause === 'perDay',
    says: (host) => `Today's quota at ${host} is spent`,
    advice: 'Wait for it to reset, or use another key.',
  },
  {
    outcome: 'RATE_LIMITED',
    matches: (fault) => throttleOf(fault) !== null,
    says: (host) => `${host} is limiting requests`,
    advice: 'Test again in a minute.',
  },
  {
    outcome: 'BAD_KEY',
    matches: ({ status }) => status === 403,
    blames: 'apiKey',
    says: (host) => `${host} denied access`,
    advice: 'Check the key, and what it may use.',
  },
  {
    outcome: 'WRONG_PATH',
    matches: ({ status }) => status === 404 || status === 405,
    blames: 'baseUrl',
    says: (host, { api }) => `${host} answers, but ${api} is not at that path`,
    advice: 'Check the end of the address.',
  },
  {
    outcome: 'FAILING',
    matches: ({ status }) => status === 408 || status >= 500,
    says: (host) => `${host} is failing or overloaded`,
    advice: 'Test again later.',
  },
];

const OTHERWISE: Omit<Diagnosis, 'matches'> = {
  outcome: 'FAILING',
  says: (host) => `${host} answered with an error`,
};

/** Only the host is named: the rest of an address may hold a secret. */
export function explainFailure(failure: Failure, target: Target): Finding {
  const { host } = new URL(target.baseUrl);
  if (failure === 'timeout')
    return finding('TIMEOUT', `${host} gave no answer in ${target.timeoutMs / SECOND_MS} s.`);
  const { outcome, blames, says, advice } =
    DIAGNOSES.find(({ matches }) => matches(failure)) ?? OTHERWISE;
  const isPage = failure.said.trimStart().startsWith('<');
  const said = isPage ? '' : quotable(failure.said, target.apiKey);
  const evidence = [failure.status && `HTTP ${failure.status}`, said].filter(Boolean).join(': ');
  const cause = `${says(host, target)}${evidence && ` (${evidence})`}.`;
  const setting = blames ? target.settingNames[blames] : null;
  // Advice on a setting is no help to someone who has none to change.
  const helps = advice && (!blames || setting !== null);
  return finding(outcome, helps ? `${cause} ${advice}` : cause, setting);
}
