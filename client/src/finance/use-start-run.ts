import { useNavigate } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import type { OperationResult } from 'urql';
import { errorText } from '../api/error-text.ts';
import type { RunOrRefusalFragment } from '../api/generated.ts';
import { announce } from '../ui/announcer.tsx';

interface Problem {
  message: string;
  /** The field that it belongs under. */
  field: 'symbol' | 'time' | null;
}

export type Answer = Pick<OperationResult<{ result: RunOrRefusalFragment }>, 'data' | 'error'>;

/** A refusal names no field, but one about the time asked for always quotes a date. */
function fieldOf(type: RunOrRefusalFragment['__typename'], message: string): Problem['field'] {
  if (type === 'NotFoundError') return 'symbol';
  if (type !== 'InvalidInputError') return null;
  if (/\.(csv|jsonl)\b/.test(message)) return null;
  return /\d{4}-\d\d-\d\d/.test(message) ? 'time' : 'symbol';
}

/** Starts a run and goes to it, or keeps the reason why not. A double click starts one run. */
export function useStartRun() {
  const navigate = useNavigate();
  const [problem, setProblem] = useState<Problem | null>(null);
  const [starting, setStarting] = useState(false);
  const busy = useRef(false);

  function refuse(refusal: Problem) {
    setProblem(refusal);
    announce(refusal.message);
  }

  async function start(request: () => Promise<Answer>) {
    if (busy.current) return;
    busy.current = true;
    setStarting(true);
    setProblem(null);
    const { data, error } = await request();
    const result = data?.result;
    if (!result) refuse({ field: null, message: errorText(error) });
    else if (result.__typename === 'Run')
      await navigate({ to: '/runs/$id', params: { id: result.id } });
    else refuse({ field: fieldOf(result.__typename, result.message), message: result.message });
    busy.current = false;
    setStarting(false);
  }

  return {
    start,
    starting,
    refuse,
    dismiss: () => setProblem(null),
    problemAt: (field: Problem['field']) =>
      problem?.field === field ? problem.message : undefined,
    problem,
  };
}
