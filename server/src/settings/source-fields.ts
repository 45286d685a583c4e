import { z } from 'zod';
import { parseQuotas, quotasAsText, type Quota } from '../domain/sources/quota.ts';
import {
  VENDOR_IDS,
  VENDORS,
  needsOf,
  type Need,
  type VendorId,
} from '../domain/sources/vendors.ts';
import { listed } from '../domain/text/formats.ts';
import { standIn, type Field, type Fields } from './field.ts';
import * as kinds from './kinds.ts';

const quotas: kinds.Kind<Quota[]> = {
  schema: z.string().transform((text, context) => {
    const parsed = parseQuotas(text);
    if (!parsed) context.addIssue('Not a quota.');
    return parsed ?? [];
  }),
  expects:
    'none, or up to 999999 requests for each second, minute, quarter-hour, day or month, such as 75/minute,5000/day',
};

const wordFor = (need: Need) =>
  need === 'FORECAST' ? 'forecasts' : need.toLowerCase().replace('_', ' ');
export const suppliesInWords = (vendor: VendorId) => listed(needsOf(vendor).map(wordFor));

interface VendorFields {
  apiKey: Field<string>;
  quota: Field<Quota[]>;
  baseUrl: Field<string>;
}

function fieldsOf(vendor: VendorId): VendorFields {
  const { name, quotas: free } = VENDORS[vendor];
  const baseUrl = standIn(`${vendor}_BASE_URL`, name);
  return {
    apiKey: {
      name: `${vendor}_API_KEY`,
      label: `${name} key`,
      kind: kinds.apiKey,
      about: `Use ${name} for ${suppliesInWords(vendor)}.`,
      sentTo: [baseUrl],
    },
    quota: {
      name: `${vendor}_QUOTA`,
      label: `${name} quota`,
      kind: quotas,
      about: `The requests that your ${name} plan allows, such as 75/minute,5000/day, or none for no limit.`,
      default: quotasAsText(free),
    },
    baseUrl,
  };
}

/** Of each vendor that needs a key. */
export const VENDOR_FIELDS = new Map(
  VENDOR_IDS.filter((id) => VENDORS[id].keyUrl !== null).map((id) => [id, fieldsOf(id)]),
);

export const SOURCE_FIELDS: Fields = Object.fromEntries(
  [...VENDOR_FIELDS.values()]
    .flatMap(({ apiKey, quota, baseUrl }) => [apiKey, quota, baseUrl])
    .map((field) => [field.name, field]),
);
