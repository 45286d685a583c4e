import { z } from 'zod';
import { CHECK_OUTCOMES, finding } from '../../domain/checks/finding.ts';
import { readEnvironment } from '../../settings/environment.ts';
import { mendEnvironment, type MendedEnvironment } from '../../settings/mended-environment.ts';
import { clientOf, type ApiClient } from '../connection/api-client.ts';
import { checkPort, reachAnyServer } from './doctor-server.ts';
import { doctorText, failed, type Check } from './doctor-text.ts';
import { CommandError, EXIT } from '../exit-codes.ts';
import { stopRequested } from '../signals.ts';
import { note, print } from '../terminal.ts';

export interface DoctorOptions {
  json?: boolean;
  /** False leaves out every test that spends quota or money. */
  spend: boolean;
}

export const OVERVIEW = `{ serviceChecks { key label settings isSet spends }
  settings { secretStoreNote groups { settings { name problem } } } }`;
export const TEST = `mutation ($service: String!) { result: serviceTest(input: { service: $service }) {
  ... on CheckFinding { outcome message setting suggestions } ... on Error { message } } }`;

const serviceSchema = z.object({
  key: z.string(),
  label: z.string(),
  settings: z.array(z.string()),
  isSet: z.boolean(),
  spends: z.string().nullable(),
});
const settingSchema = z.object({ name: z.string(), problem: z.string().nullable() });
const overviewSchema = z.object({
  serviceChecks: z.array(serviceSchema),
  settings: z.object({
    secretStoreNote: z.string(),
    groups: z.array(z.object({ settings: z.array(settingSchema) })),
  }),
});
const testedSchema = z.object({
  result: z.object({
    outcome: z.enum(CHECK_OUTCOMES).default('FAILING'),
    message: z.string(),
    setting: z.string().nullable().default(null),
    suggestions: z.array(z.string()).default([]),
  }),
});
type Service = z.infer<typeof serviceSchema>;
type Overview = z.infer<typeof overviewSchema>;

/** The shared model is always told of, since without one the engine is RULES. */
function chosenOf(services: Service[], keys: string[]): Service[] {
  const unknown = keys.find((key) => !services.some((service) => service.key === key));
  if (unknown !== undefined) {
    const known = services.map(({ key }) => key).join(', ');
    throw new CommandError(`No service is called ${unknown}. There are: ${known}.`, EXIT.badInput);
  }
  return keys.length > 0
    ? services.filter(({ key }) => keys.includes(key))
    : services.filter(({ key, isSet }) => isSet || key === 'model');
}

function settingChecks(mended: MendedEnvironment, { settings }: Overview): Check[] {
  // Once a setting is taken out, what was saved may only seem not to fit.
  const unused = (mended.removed.size > 0 ? [] : settings.groups)
    .flatMap((group) => group.settings)
    .flatMap(({ name, problem }) => (problem === null ? [] : [{ name, message: problem }]));
  const found = [
    ...mended.problems.map(({ name, message }) => ({
      name,
      message: `Candor cannot start: ${message}`,
    })),
    ...unused,
  ].map(({ name, message }) => finding('BAD_SETTING', message, name));
  if (found.length === 0) found.push(finding('OK', `All are valid. ${settings.secretStoreNote}`));
  return found.map((one) => ({ key: 'settings', label: 'Settings', ...one }));
}

async function test(api: ApiClient, service: Service, skip: string | null): Promise<Check> {
  const { key, label, spends, isSet } = service;
  if (skip) return { key, label, ...finding('OK', `Not tested: ${skip}.`), outcome: 'SKIPPED' };
  if (isSet) note(`Testing: ${label}.${spends ? ` ${spends}` : ''}`);
  return { key, label, ...(await api.request(TEST, { service: key }, testedSchema)).result };
}

async function examine(api: ApiClient, mended: MendedEnvironment, keys: string[], spend: boolean) {
  const overview = await api.request(OVERVIEW, {}, overviewSchema);
  const services = overview.serviceChecks;
  // A running server has settings of its own, which are whole.
  const removedFrom = ({ settings }: Service) =>
    api.lastingUrl === null && settings.some((name) => mended.removed.has(name));
  const skipOf = (service: Service) => {
    if (removedFrom(service)) return 'correct its settings first';
    return !spend && service.isSet && service.spends ? 'it spends quota or money' : null;
  };
  const chosen = chosenOf(services, keys);
  const tested: Check[] = [];
  // One by one, since roles may share a model that takes one request at a time.
  for (const service of chosen) tested.push(await test(api, service, skipOf(service)));
  const unset = services
    .filter((one) => keys.length === 0 && !chosen.includes(one) && !one.key.endsWith('-model'))
    .filter((one) => !removedFrom(one))
    .map(({ label }) => label);
  return { settings: settingChecks(mended, overview), tested, unset };
}

/** Tests the settings, the database, the port and each service, and gives the exit code. */
export async function doctor(keys: string[], { json, spend }: DoctorOptions): Promise<number> {
  const mended = mendEnvironment(readEnvironment());
  const { server, database } = await reachAnyServer(mended);
  const api = clientOf(server, 'owner');
  try {
    const running =
      api.lastingUrl === null
        ? await checkPort(mended)
        : finding('OK', `Running at ${api.lastingUrl}. Its settings are the ones tested.`);
    const interrupted = stopRequested().then(() => null);
    const examined = await Promise.race([examine(api, mended, keys, spend), interrupted]);
    if (!examined) throw new CommandError('Interrupted.', EXIT.interrupted);
    const checks: Check[] = [
      ...examined.settings,
      { key: 'database', label: 'Database', ...database },
      { key: 'server', label: 'Server', ...running },
      ...examined.tested,
    ];
    const ok = !checks.some(failed);
    const report = { ok, checks: checks.map((check) => ({ ...check, fault: failed(check) })) };
    print(json, report, doctorText(checks, examined.unset));
    return ok ? EXIT.done : EXIT.failed;
  } finally {
    await api.close();
  }
}
