import { useRef, useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import {
  useModelListMutation,
  useServiceTestMutation,
  type TestFindingFragment as Finding,
} from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';
import type { Change } from './edits.ts';

interface Answer {
  finding: Finding;
  models?: string[];
}

const notAsked = (message: string, outcome: Finding['outcome']): Answer => ({
  finding: { outcome, fault: true, message, setting: null, suggestions: [] },
});

/** An answer is shown only while `subject`, all that it was asked about, stays the same. */
function useAnswer(subject: string, ask: () => Promise<Answer>) {
  const [last, setLast] = useState<{ subject: string; answer: Answer | null } | null>(null);
  const latest = useRef(0);
  async function run(): Promise<Answer | null> {
    const turn = (latest.current += 1);
    setLast({ subject, answer: null });
    const answer = await ask();
    if (turn !== latest.current) return null;
    setLast({ subject, answer });
    announce(answer.finding.message);
    return answer;
  }
  const current = last?.subject === subject ? last : null;
  return { run, busy: current?.answer === null, answer: current?.answer ?? null };
}

/** `saved` stands for the saved values that the test also reads. */
export function useServiceTest(service: string, changes: Change[], saved = '') {
  const [, test] = useServiceTestMutation();
  return useAnswer(JSON.stringify([changes, saved]), async () => {
    const { data, error } = await test({ input: { service, changes } });
    if (!data) return notAsked(errorText(error), 'FAILING');
    const { result } = data;
    return 'outcome' in result ? { finding: result } : notAsked(result.message, 'BAD_SETTING');
  });
}

export function useModelList(role: string | null, changes: Change[], saved = '') {
  const [, list] = useModelListMutation();
  return useAnswer(JSON.stringify([changes, saved]), async () => {
    const { data, error } = await list({ input: { role, changes } });
    if (!data) return notAsked(errorText(error), 'FAILING');
    return 'models' in data.result ? data.result : notAsked(data.result.message, 'BAD_SETTING');
  });
}
