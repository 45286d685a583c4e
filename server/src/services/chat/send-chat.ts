import { askManager } from '../../agents/chat/manager-chat.ts';
import { listMessages, saveExchange } from '../../db/chat/chat-rows.ts';
import type { ChatMessage } from '../../db/generated/prisma/client.ts';
import {
  checkedQuestion,
  checkRoomInThread,
  MAX_THREAD_MESSAGES,
  type Consultation,
} from '../../domain/chat/chat.ts';
import { NotFoundError, RefusedError, UnavailableError } from '../../domain/failures/refusals.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { RunPart, RunReader } from '../../ports/run-reader.ts';
import { FIELDS } from '../../settings/fields.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import { meteredModel } from '../cost/metered-model.ts';
import type { Desk } from '../desk.ts';
import { openChatMeter } from './chat-meter.ts';
import { openReply } from './chat-text.ts';
import { inTurn } from './take-turns.ts';

type Needs = Pick<
  Desk,
  'prisma' | 'incognito' | 'models' | 'settings' | 'notifications' | 'logger'
>;
type Decision = RunPart<'decisions'>;

/** Throws unless the viewer can chat about it. */
export async function chatDecision(
  { incognito }: Pick<Desk, 'incognito'>,
  reader: RunReader,
  id: string,
): Promise<Decision> {
  const [decision] = await reader.decisions([id]);
  if (!decision) throw new NotFoundError('You have no decision with that id.');
  if (incognito.find(decision.runId))
    throw new RefusedError(
      'A chat is saved with its decision, and an incognito run stores nothing. Run it without incognito to ask the manager.',
    );
  return decision;
}

async function answer(
  needs: Needs,
  ownerId: string,
  consultation: Consultation & { decision: Decision },
) {
  const { prisma, models, settings } = needs;
  const { id, runId, instrument } = consultation.decision;
  const engine = engineOf(settings);
  const { meter, settled } = await openChatMeter(prisma, { id: runId, ownerId });
  const step = { node: 'chat', symbol: instrument.symbol };
  const stream = openReply(needs, id);
  // A call has its own deadlines, but the wait for an endpoint's limits has none.
  const seconds = settings.get(FIELDS.runTimeoutSeconds);
  const signal = AbortSignal.timeout(seconds * SECOND_MS);
  try {
    const reply = await askManager(consultation, {
      model: engine === 'MODEL' ? meteredModel(models, meter, step) : null,
      signal,
      onText: stream.write,
      onCall() {},
    });
    return { reply, engine };
  } catch (error) {
    throw signal.aborted ? new UnavailableError(`No reply came within ${seconds} s.`) : error;
  } finally {
    await Promise.all([stream.flush(), settled()]);
  }
}

/** Asks a decision's manager, and gives the saved reply. A failure saves neither message. */
export async function sendChat(
  needs: Needs,
  reader: RunReader,
  ownerId: string,
  { decisionId, text }: { decisionId: string; text: string },
): Promise<ChatMessage> {
  const question = checkedQuestion(text);
  const decision = await chatDecision(needs, reader, decisionId);
  const { runId, instrument } = decision;
  const thread = { ownerId, decisionId };
  const servedIt = ({ symbol }: { symbol: string | null }) =>
    symbol === null || symbol === instrument.symbol;

  return inTurn(runId, async () => {
    const [facts, reports, messages] = await Promise.all([
      reader.parts('facts', [runId]),
      reader.parts('reports', [runId]),
      listMessages(needs.prisma, thread).page({ after: null, limit: MAX_THREAD_MESSAGES }),
    ]);
    if (facts.length === 0) throw new NotFoundError('That decision has been deleted.');
    checkRoomInThread(messages.length);
    const answered = await answer(needs, ownerId, {
      decision,
      facts: facts.filter(servedIt),
      reports: reports.filter(servedIt),
      turns: messages.toReversed(),
      question,
    });
    return saveExchange(needs.prisma, thread, { question, ...answered });
  });
}
