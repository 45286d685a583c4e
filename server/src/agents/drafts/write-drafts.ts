import { PLATFORMS, type DraftText, type Platform } from '../../domain/drafts/draft.ts';
import { findPersona, PERSONAS, type Persona } from '../../domain/drafts/personas.ts';
import { finishPost, labelOf } from '../../domain/drafts/post.ts';
import {
  ExpectedError,
  InvalidInputError,
  UnavailableError,
} from '../../domain/failures/refusals.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask } from '../agent.ts';
import { quoted } from '../quoting.ts';
import { moveSentence } from './fact-sentences.ts';
import type { ExplainedMove } from './move-lines.ts';
import { takingTurns, type Turn } from './turns.ts';
import type { WriterInput, WriterOutput } from './writer-input.ts';
import { writer } from './writer.ts';

const FIELDS: Record<Platform, keyof WriterOutput> = { X: 'xPost', LINKEDIN: 'linkedInPost' };
const LONGEST_KEY_SHOWN = 40;

/** The work of `content_generator`. A persona that fails costs only its own drafts. */
export async function writeDrafts(
  { move, attribution, personaKeys }: ExplainedMove & { personaKeys: readonly string[] },
  context: StepContext,
): Promise<Extract<StepResult, { kind: 'drafts' }>> {
  const personas = [...new Set(personaKeys)].map(personaOf);
  const nextTurn = takingTurns((text) => context.onText(text));
  const settled = await Promise.allSettled(
    personas.map((persona) => draftsOf({ move, attribution, persona }, nextTurn(), context)),
  );
  context.signal.throwIfAborted();

  const drafts: DraftText[] = [];
  // By reason, so that a bad key is reported once and not for every persona.
  const failed = new Map<string, Persona[]>();
  for (const [index, outcome] of settled.entries()) {
    if (outcome.status === 'fulfilled') drafts.push(...outcome.value);
    else if (outcome.reason instanceof ExpectedError) {
      const { message } = outcome.reason;
      failed.set(message, [...(failed.get(message) ?? []), ...personas.slice(index, index + 1)]);
    } else throw outcome.reason;
  }
  const failures = [...failed].map(
    ([reason, losers]) => `No drafts for ${losers.map(({ name }) => name).join(', ')}: ${reason}`,
  );
  return { kind: 'drafts', drafts, ...(failures.length > 0 && { failure: failures.join(' ') }) };
}

function personaOf(key: string): Persona {
  const persona = findPersona(key);
  if (persona) return persona;
  const known = PERSONAS.map((each) => each.key).join(', ');
  throw new InvalidInputError(
    `There is no persona ${quoted(key, LONGEST_KEY_SHOWN)}. Choose from ${known}.`,
  );
}

async function draftsOf(
  input: WriterInput,
  turn: Turn,
  context: StepContext,
): Promise<DraftText[]> {
  const { move, persona } = input;
  const { symbol } = move.instrument;
  turn.say(`${labelOf(persona, symbol)}\n`);
  const posts = await ask(writer, input, { ...context, onText: (text) => turn.say(text) }).finally(
    () => {
      turn.say('\n\n');
      turn.end();
    },
  );
  return PLATFORMS.map((platform) => {
    const terms = { platform, persona, symbol, factLine: moveSentence(move) };
    const content = finishPost(posts[FIELDS[platform]], terms);
    if (content === null) throw new UnavailableError('The model wrote a post with no usable text.');
    return { personaKey: persona.key, platform, content };
  });
}
