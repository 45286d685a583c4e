import { builder } from './builder.ts';

/** An enum with a meaning for each value. Typed by a domain union, it cannot miss a value. */
export function describedEnum<Value extends string>(
  name: string,
  description: string,
  meanings: Record<Value, string>,
) {
  const values: Record<string, { value: Value; description: string }> = {};
  for (const value in meanings) values[value] = { value, description: meanings[value] };
  return builder.enumType(name, { description, values });
}
