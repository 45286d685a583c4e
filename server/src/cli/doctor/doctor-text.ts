import { isFault, type Finding } from '../../domain/checks/finding.ts';
import { counted } from '../../domain/text/formats.ts';

export interface Check extends Omit<Finding, 'outcome'> {
  key: string;
  label: string;
  outcome: Finding['outcome'] | 'SKIPPED';
}

export const failed = ({ outcome }: Check) => outcome !== 'SKIPPED' && isFault(outcome);

function markOf(check: Check): string {
  if (failed(check)) return 'FAULT';
  return check.outcome === 'OK' ? 'ok' : '-';
}

function lineOf(check: Check, labelWidth: number): string {
  const { label, message, setting } = check;
  const pointer = setting && !message.includes(setting) ? ` See ${setting}.` : '';
  return `${markOf(check).padEnd(5)}  ${label.padEnd(labelWidth)}  ${message}${pointer}`;
}

/** `unset` names the services that had nothing to test. */
export function doctorText(checks: Check[], unset: string[]): string {
  const width = Math.max(...checks.map(({ label }) => label.length));
  const faults = checks.filter(failed).length;
  return [
    ...checks.map((check) => lineOf(check, width)),
    '',
    ...(unset.length > 0 ? [`Not set up: ${unset.join(', ')}.`] : []),
    faults === 0 ? 'No fault found.' : `${counted(faults, 'fault')} found.`,
  ].join('\n');
}
