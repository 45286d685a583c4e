import { askManager } from '../../agents/chat/manager-chat.ts';
import { listMessages, saveExchange } from '../../db/chat/chat-rows.ts';
import type { ChatMessage } from '../../db/generated/prisma/client.ts';
import {
  checkedQuestion,
  checkRoomInThread,
  MAX_THREAD_MESSAGES,
  type Consultation,
} from '../../domain/chat/chat.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { RunPart, RunReader } from '../../ports/run-reader.ts';
import type { Desk } from '../desk.ts';
import { answering } from './answering.ts';
import { inTurn } from './take-turns.ts';

type Needs = Pick<
  Desk,
  'prisma' | 'leases' | 'incognito' | 'models' | 'settings' | 'notifications' | 'logger'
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

  return inTurn(needs.leases, runId, async () => {
    const [facts, reports, messages] = await Promise.all([
      reader.parts('facts', [runId]),
      reader.parts('reports', [runId]),
      listMessages(needs.prisma, thread).page({ after: null, limit: MAX_THREAD_MESSAGES }),
    ]);
    if (facts.length === 0) throw new NotFoundError('That decision has been deleted.');
    checkRoomInThread(messages.length);
    const consultation: Consultation = {
      decision,
      facts: facts.filter(servedIt),
      reports: reports.filter(servedIt),
      turns: messages.toReversed(),
      question,
    };
    const asking = { ownerId, runId, symbol: instrument.symbol, channel: decisionId };
    const answered = await answering(needs, asking, (context) => askManager(consultation, context));
    return saveExchange(needs.prisma, thread, { question, ...answered });
  });
}
