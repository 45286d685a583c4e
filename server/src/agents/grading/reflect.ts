import { z } from 'zod';
import { checkPassages } from '../../domain/facts/check-passages.ts';
import { factWriter } from '../../domain/facts/fact-writer.ts';
import type { GradedCall, RecordedCall } from '../../domain/grading/call.ts';
import { lessonOf } from '../../domain/grading/lessons.ts';
import type { LanguageModel, ModelObserver } from '../../ports/language-model.ts';
import { prose } from '../decisions/completed-report.ts';
import { promptOf } from '../prompts/prompt-of.ts';
import { quotedWithin } from '../prompts/token-bound.ts';

const THESIS_TOKENS = 400;

const TASK = `You are the portfolio manager of a trading desk, looking back on one graded call. One outcome is mostly luck, so judge the reasoning and draw no large rule from it.
reflection: at most 35 words and no figures, on what to keep or to weigh differently next time.`;

const reflectionSchema = z.object({ reflection: z.string().min(1) });

/**
 * Null where it holds a figure that the grade does not: a later manager reads a reflection as a
 * fact, which would pass the figure off as checked.
 */
export async function reflect(
  call: RecordedCall & GradedCall,
  thesis: string | null,
  model: LanguageModel,
  observer: ModelObserver,
): Promise<string | null> {
  const lesson = lessonOf(call);
  const stances = call.stances.map(({ analyst, stance }) => `${analyst} ${stance}`);
  const prompt = promptOf(TASK, [
    `Outcome: ${lesson}`,
    `Analysts: ${stances.join(', ')}.`,
    ...(thesis === null ? [] : [`Thesis: ${quotedWithin(thesis, THESIS_TOKENS)}`]),
  ]);
  const reply = await model.complete(
    {
      agent: 'reflection',
      role: 'manager',
      schema: reflectionSchema,
      proseFields: [],
      personal: true,
      prompt,
    },
    observer,
  );
  const reflection = prose(reply.reflection);
  const write = factWriter('LESSON', { source: 'The grade', asOf: call.asOf, stale: false });
  const figures = checkPassages({ reflection }, [write.text('lesson', 'Outcome', lesson)]);
  return reflection !== '' && figures.every(({ fact }) => fact) ? reflection : null;
}
