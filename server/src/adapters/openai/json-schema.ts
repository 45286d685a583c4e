import { z, type ZodType } from 'zod';

const cache = new WeakMap<ZodType, Record<string, unknown>>();

/** What the model must write, in the subset of JSON Schema that strict structured output takes. */
export function strictJsonSchema(schema: ZodType): Record<string, unknown> {
  const cached = cache.get(schema);
  if (cached) return cached;
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema: node }) {
      delete node.default;
      if (node.properties) {
        node.required = Object.keys(node.properties);
        node.additionalProperties = false;
      }
      if (node.oneOf) {
        node.anyOf = node.oneOf;
        delete node.oneOf;
      }
    },
  });
  cache.set(schema, converted);
  return converted;
}
