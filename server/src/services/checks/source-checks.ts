import { finding, type CheckOutcome, type Finding } from '../../domain/checks/finding.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { quotaInWords } from '../../domain/sources/quota.ts';
import { VendorError, type FailureKind } from '../../domain/sources/vendor-error.ts';
import { keySettingOf, VENDORS, type VendorId } from '../../domain/sources/vendors.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';
import { VENDOR_FIELDS } from '../../settings/source-fields.ts';
import { vendorAccountOf } from '../../settings/vendor-account.ts';
import { anySet, offline, type CheckNeeds, type ServiceCheck } from './service-check.ts';

const BY_KIND: Partial<Record<FailureKind, CheckOutcome>> = {
  KEY: 'BAD_KEY',
  QUOTA: 'NO_CREDIT',
  RATE: 'RATE_LIMITED',
};

/** A source treats these all as an outage, so only its words tell them apart. */
const BY_WORDS: readonly [RegExp, CheckOutcome][] = [
  [/not be reached/, 'UNREACHABLE'],
  [/no answer in/, 'TIMEOUT'],
  [/not be read|too long/, 'NOT_THE_API'],
  [/HTTP (30\d|404)/, 'WRONG_PATH'],
  [/fewer requests|(second|minute|hour) is used up/, 'RATE_LIMITED'],
  [/is used up/, 'NO_CREDIT'],
];

function findingOf(error: unknown, vendor: VendorId): Finding {
  if (!(error instanceof UnavailableError)) throw error;
  const outcome =
    (error instanceof VendorError ? BY_KIND[error.kind] : undefined) ??
    BY_WORDS.find(([words]) => words.test(error.message))?.[1] ??
    'FAILING';
  return finding(outcome, error.message, outcome === 'BAD_KEY' ? keySettingOf(vendor) : null);
}

async function testVendor({ sources }: CheckNeeds, settings: Settings, vendor: VendorId) {
  const { name } = VENDORS[vendor];
  const { unused } = vendorAccountOf(settings, vendor);
  if (unused === 'NO_KEY') return finding('NOT_SET', `${name} has no key, so it is skipped.`);
  if (unused === 'OFFLINE') return offline(name);
  if (unused === 'FOLDER')
    return finding('NOT_SET', `MARKET_DATA_DIR is set, so ${name} is not contacted.`);
  return sources.probe(vendor, settings).then(
    () => finding('OK', `${name} ${keySettingOf(vendor) ? 'accepted the key' : 'gave prices'}.`),
    (error: unknown) => findingOf(error, vendor),
  );
}

const marketCheck: ServiceCheck = {
  key: 'market',
  label: 'Market prices',
  fields: [FIELDS.marketDataDir, FIELDS.yahooBaseUrl, FIELDS.marketTimeoutSeconds],
  beside: FIELDS.marketDataDir,
  spends: () => null,
  isSet: () => true,
  test(needs, settings) {
    const folder = settings.get(FIELDS.marketDataDir);
    return folder === null
      ? testVendor(needs, settings, 'YAHOO')
      : needs.probes.marketFolder(folder);
  },
};

const vendorChecks = [...VENDOR_FIELDS].map(
  ([vendor, { apiKey, quota, baseUrl }]): ServiceCheck => ({
    key: vendor.toLowerCase().replaceAll('_', '-'),
    label: VENDORS[vendor].name,
    fields: [apiKey, quota, baseUrl, FIELDS.marketTimeoutSeconds, FIELDS.marketDataDir],
    beside: apiKey,
    spends(settings) {
      const { quotas, unused } = vendorAccountOf(settings, vendor);
      if (unused === 'OFFLINE' || unused === 'FOLDER') return null;
      const longest = quotas.at(-1);
      return longest
        ? `Spends 1 of your ${quotaInWords(longest)}.`
        : 'Makes one request, which your plan may count or bill.';
    },
    isSet: anySet([apiKey]),
    test: (needs, settings) => testVendor(needs, settings, vendor),
  }),
);

export const SOURCE_CHECKS = [marketCheck, ...vendorChecks];
