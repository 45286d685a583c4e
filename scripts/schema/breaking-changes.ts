import {
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  isInputObjectType,
  type GraphQLSchema,
} from 'graphql';

/** graphql-js compares the defaults of arguments only. */
function* changedInputDefaults(released: GraphQLSchema, present: GraphQLSchema) {
  for (const before of Object.values(released.getTypeMap()).filter(isInputObjectType)) {
    const after = present.getType(before.name);
    for (const { name, defaultValue } of Object.values(before.getFields())) {
      const field = isInputObjectType(after) ? after.getFields()[name] : undefined;
      if (!field || defaultValue === undefined) continue;
      if (JSON.stringify(field.defaultValue) !== JSON.stringify(defaultValue))
        yield `${before.name}.${name} has changed its default value.`;
    }
  }
}

/** What would stop an operation that was written for the release, or change its meaning. */
export function breakingChanges(released: GraphQLSchema, present: GraphQLSchema): string[] {
  const changedDefaults = findDangerousChanges(released, present).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [
    ...[...findBreakingChanges(released, present), ...changedDefaults].map(
      (one) => one.description,
    ),
    ...changedInputDefaults(released, present),
  ];
}
