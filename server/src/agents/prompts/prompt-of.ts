import type { Prompt } from '../../ports/language-model.ts';
import { QUOTED_TEXT_RULE } from './quoting.ts';

const GROUND_RULES = `Use only what you are given, and nothing that you know of later events. Copy figures exactly; never compute or invent one. ${QUOTED_TEXT_RULE}`;

export function promptOf(task: string, sections: readonly string[]): Prompt {
  return { system: `${task}\n${GROUND_RULES}`, user: sections.join('\n\n') };
}
