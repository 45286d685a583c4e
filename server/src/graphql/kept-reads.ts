import { getOperationAST, OperationTypeNode, type DocumentNode } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import type { Context } from './context.ts';

/** A mutation reads what it has changed, and one context serves every event of a subscription. */
export const keptReads: Plugin<Context> = {
  onExecute({
    args,
  }: {
    args: { document: DocumentNode; operationName?: string; contextValue: Context };
  }) {
    const { document, operationName, contextValue } = args;
    if (getOperationAST(document, operationName)?.operation === OperationTypeNode.QUERY)
      contextValue.keepsReads = true;
  },
};
