import { z } from 'zod';

/** The part of JSON Schema that structured output uses. */
export const schemaShape = z.object({
  title: z.string().optional(),
  type: z.union([z.string(), z.array(z.string())]).optional(),
  const: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  format: z.string().optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  exclusiveMinimum: z.number().optional(),
  exclusiveMaximum: z.number().optional(),
  minLength: z.number().optional(),
  maxLength: z.number().optional(),
  minItems: z.number().optional(),
  maxItems: z.number().optional(),
  get anyOf() {
    return z.array(schemaShape).optional();
  },
  get items() {
    return schemaShape.optional();
  },
  get properties() {
    return z.record(z.string(), schemaShape).optional();
  },
});
export type JsonSchema = z.infer<typeof schemaShape>;

const FORMATTED: Record<string, string> = {
  date: '2030-01-15',
  'date-time': '2030-01-15T12:00:00Z',
  uri: 'https://example.com/',
};

/** Zod bounds every integer by the safe range, which says nothing about a sensible value. */
const WIDEST_MEANT_RANGE = 1e9;

/**
 * A valid object for a schema: each enum's first label, numbers at 70 % of their range, one item in
 * each list, and sentences that name their field and hold no figure.
 */
export function sampleObject(schema: JsonSchema): Record<string, unknown> {
  const fields = Object.entries(schema.properties ?? {});
  return Object.fromEntries(fields.map(([name, field]) => [name, sample(field, name)]));
}

function sample(schema: JsonSchema, name: string): unknown {
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.enum[0];
  const branch = schema.anyOf?.find((option) => option.type !== 'null');
  if (branch) return sample(branch, name);
  switch ([schema.type].flat().find((type) => type !== 'null')) {
    case 'object':
      return sampleObject(schema);
    case 'array': {
      const length = Math.min(schema.minItems || 1, schema.maxItems ?? Infinity);
      return Array.from({ length }, () => sample(schema.items ?? {}, name));
    }
    case 'string':
      return FORMATTED[schema.format ?? ''] ?? sampleText(schema, name);
    case 'number':
      return sampleNumber(schema);
    case 'integer':
      return Math.round(sampleNumber(schema));
    case 'boolean':
      return true;
    default:
      return null;
  }
}

function sampleText({ minLength = 0, maxLength }: JsonSchema, name: string): string {
  const sentence = `The test model wrote this ${name} from the facts that it was given.`;
  return sentence.padEnd(minLength, ' It goes on.').slice(0, maxLength);
}

function sampleNumber(schema: JsonSchema): number {
  const low = schema.exclusiveMinimum ?? schema.minimum ?? -Infinity;
  const high = schema.exclusiveMaximum ?? schema.maximum ?? Infinity;
  if (high - low > WIDEST_MEANT_RANGE) return Math.min(Math.max(1, low + 1), high - 1);
  return Number((low + (high - low) * 0.7).toPrecision(12));
}
