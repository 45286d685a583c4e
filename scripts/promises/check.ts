// Makes each break in a copy of the checkout, and fails unless its named test notices.
// An argument picks breaks by their promise's number, or by words of their harm.
import { BREAKS, type Break } from './breaks.ts';
import { copyCheckout } from './checkout-copy.ts';
import type { Outcome } from './outcome.ts';
import { runTest } from './run-test.ts';

const asked = process.argv.slice(2);
const isAsked = ({ promise, harm }: Break) =>
  asked.length === 0 || asked.some((one) => one === String(promise) || harm.includes(one));
const chosen = BREAKS.filter(isAsked);
if (chosen.length === 0) {
  console.error(
    `No break matches ${asked.join(' or ')}. Give a number from 1 to 8, or words of a harm.`,
  );
  process.exit(1);
}

const copy = copyCheckout();
process.once('exit', copy.remove);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** Several breaks share a test. */
const unbroken = new Map<string, Outcome>();

async function trial(one: Break): Promise<{ held: boolean; finding: string }> {
  const sound = unbroken.get(one.test.join()) ?? (await runTest(copy.folder, one.test));
  unbroken.set(one.test.join(), sound);
  if (sound.kind !== 'PASSED')
    return { held: false, finding: `does not pass unbroken: ${sound.detail}` };
  const { kind, detail } = await copy.whileBroken(one, () => runTest(copy.folder, one.test));
  const findings = {
    FAILED: `passes, and broken it fails: ${detail}`,
    PASSED: 'still passes when broken',
    CRASHED: `passes, but broken it reaches no assertion: ${detail}`,
  };
  return { held: kind === 'FAILED', finding: findings[kind] };
}

const tally = { caught: 0, MISSED: 0, skipped: 0 };

function note(result: keyof typeof tally, { promise, harm, test }: Break, finding: string): void {
  tally[result] += 1;
  console.log(
    `${result.padEnd(7)} Promise ${promise}: ${harm}\n        "${test[1]}"\n        ${finding}`,
  );
}

for (const one of chosen) {
  if (one.needsPostgres && !process.env.TEST_DATABASE_URL) {
    note('skipped', one, 'needs a Postgres server in TEST_DATABASE_URL');
    continue;
  }
  const { held, finding } = await trial(one);
  note(held ? 'caught' : 'MISSED', one, finding);
}

console.log(`\n${tally.caught} caught, ${tally.MISSED} missed, ${tally.skipped} skipped.`);
if (tally.MISSED > 0) process.exitCode = 1;
