import { getOperationAST, Kind, visit, type ExecutionArgs } from 'graphql';
import type { Caller } from '../../services/users/caller.ts';

/**
 * The root field's arguments choose the events, and no subscription reads them to answer one. So
 * subscribers who resumed from different cursors still get the same result for the same event.
 */
function variablesOfSelection({ document, operationName }: ExecutionArgs): string[] {
  const roots = getOperationAST(document, operationName)?.selectionSet.selections ?? [];
  const rootArguments = roots.flatMap((root) => (root.kind === Kind.FIELD ? root.arguments : []));
  const names: string[] = [];
  visit(document, {
    VariableDefinition: () => false,
    Argument: (argument) => (rootArguments.includes(argument) ? false : undefined),
    Variable: ({ name }) => void names.push(name.value),
  });
  return names;
}

/** Equal for subscribers to whom an event must give the same result. Never so for two users. */
export function audienceOf(args: ExecutionArgs, { viewer, via, scopes }: Caller): string | null {
  const text = args.document.loc?.source.body;
  if (text === undefined) return null;
  const given = args.variableValues ?? {};
  const variables = variablesOfSelection(args).map((name) => ({ [name]: given[name] }));
  return JSON.stringify([viewer, via, scopes, text, args.operationName, variables]);
}
