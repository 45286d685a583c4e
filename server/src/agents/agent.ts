import type { ZodType } from 'zod';
import type { ModelRole, Prompt } from '../ports/language-model.ts';
import type { StepContext } from '../ports/run-recorder.ts';

/** One job, done two ways over the same precomputed input: by a model, or by a documented rule. */
export interface Agent<Input, Output> {
  name: string;
  role: ModelRole;
  schema: ZodType<Output>;
  /** The output's text fields that people watch being written. */
  proseFields: readonly (keyof Output & string)[];
  /** Whether the prompt holds anything of a trader's. Default: it does not. */
  isPersonal?(input: Input): boolean;
  prompt(input: Input): Prompt;
  rule(input: Input): Output;
}

/** Asks the run's engine. A model that fails throws; the rule never stands in for it. */
export async function ask<Input, Output>(
  agent: Agent<Input, Output>,
  input: Input,
  context: StepContext,
): Promise<Output> {
  const { name, role, schema, proseFields } = agent;
  if (context.model) {
    const personal = agent.isPersonal?.(input) ?? false;
    const request = {
      agent: name,
      role,
      schema,
      proseFields,
      personal,
      prompt: agent.prompt(input),
    };
    return context.model.complete(request, context);
  }
  const output = agent.rule(input);
  context.onText(proseFields.map((field) => output[field]).join('\n\n'));
  return output;
}
