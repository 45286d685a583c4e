import { z } from 'zod';

/** Of Vitest's JSON reporter. A file has a `message` when it failed outside its tests. */
const reportSchema = z.object({
  testResults: z.array(
    z.object({
      message: z.string(),
      assertionResults: z.array(
        z.object({ status: z.string(), failureMessages: z.array(z.string()) }),
      ),
    }),
  ),
});

export interface Outcome {
  /** Only FAILED shows that a test holds a promise: any broken code can crash. */
  kind: 'PASSED' | 'FAILED' | 'CRASHED';
  detail: string;
}

/** Vitest reports a failed `poll` or `rejects` as a plain error. */
const ASSERTION =
  /^(?:AssertionError|Error: expected |Error: promise resolved .* instead of rejecting)/s;

const firstLine = (text: string) => text.split('\n', 1).join('');

export function outcomeOf(report: unknown): Outcome {
  const files = reportSchema.parse(report).testResults;
  const tests = files.flatMap(({ assertionResults }) => assertionResults);
  const failures = tests.flatMap(({ failureMessages }) => failureMessages);
  const crash =
    files.find(({ message }) => message !== '')?.message ??
    failures.find((failure) => !ASSERTION.test(failure));
  if (crash !== undefined) return { kind: 'CRASHED', detail: firstLine(crash) };
  if (failures[0] !== undefined) return { kind: 'FAILED', detail: firstLine(failures[0]) };
  return tests.some(({ status }) => status === 'passed')
    ? { kind: 'PASSED', detail: '' }
    : { kind: 'CRASHED', detail: 'No test of that name ran.' };
}
