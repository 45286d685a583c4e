import type { OperationResult } from 'urql';
import { errorText } from './error-text.ts';

type Answer = OperationResult<{ result: { __typename: string; message?: string } }>;

/** Why a mutation changed nothing, or null. */
export const refusalIn = ({ data, error }: Pick<Answer, 'data' | 'error'>): string | null =>
  data ? (data.result.message ?? null) : errorText(error);
