import type { ExecutionArgs, ExecutionResult, GraphQLSchema } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import { boundedParse } from './bounded-parse.ts';
import { costOf } from './cost.ts';
import { LIMITS, overLimit } from './limits.ts';
import { boundResults, sizeRefusalOf } from './result-size.ts';

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  // An uploaded file is one value.
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}

function admit(operation: {
  args: ExecutionArgs;
  setResultAndStopExecution: (result: ExecutionResult) => void;
}): void {
  const { args, setResultAndStopExecution } = operation;
  if (nestsDeeper(args.variableValues, LIMITS.VARIABLES_TOO_DEEP.most))
    setResultAndStopExecution({ errors: [overLimit('VARIABLES_TOO_DEEP')] });
  else if (costOf(args) > LIMITS.QUERY_TOO_COSTLY.most)
    setResultAndStopExecution({ errors: [overLimit('QUERY_TOO_COSTLY')] });
}

/** Holds each operation to `LIMITS`, on every transport. */
export const operationLimits: Plugin = {
  onSchemaChange: ({ schema }: { schema: GraphQLSchema }) => boundResults(schema),
  onParse: ({ setParseFn }) => setParseFn(boundedParse),
  onSubscribe: admit,
  onExecute(operation) {
    admit(operation);
    return {
      onExecuteDone({ args, result, setResult }) {
        const refusal = sizeRefusalOf(args.contextValue);
        // Once, in place of the same error for each list that was cut off.
        if (refusal && !isAsyncIterable(result)) setResult({ data: null, errors: [refusal] });
      },
    };
  },
};
