import { briefingOf } from '../../agents/coach-chat/briefing.ts';
import { askCoach } from '../../agents/coach-chat/coach-chat.ts';
import { rememberedExchanges, saveCoachExchange } from '../../db/chat/coach-chat-rows.ts';
import type { ChatMessage, User } from '../../db/generated/prisma/client.ts';
import { checkedQuestion } from '../../domain/chat/chat.ts';
import {
  isStatement,
  readQuestion,
  soughtBy,
  type CoachQuestion,
} from '../../domain/chat/coach-question.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { importIdsOf, type MemoryFilter, type Recall } from '../../domain/memories/memory.ts';
import { dayOf } from '../../domain/time/day.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Desk } from '../desk.ts';
import { paced } from '../../ports/pace.ts';
import { accountReader } from '../runs/account-reader.ts';
import { presentRecord } from '../trades/present-record.ts';
import { timeZoneOf } from '../users/preferences.ts';
import { answering } from './answering.ts';
import { inTurn } from './take-turns.ts';

const RECALLED = 5;
/** Earlier questions match a new one best, so places are kept for what the trader told. */
const KEPT_FOR_STATEMENTS = 2;
const CANDIDATES = 30;
const EXCHANGES = 4;
/** The longest that a broker can hold up a reply. */
const ACCOUNT_DEADLINE_MS = 4 * SECOND_MS;

/** The paper account, and the one for demo symbols if it has ever had an order. */
async function readAccounts(desk: Desk, ownerId: string) {
  const practiceId = desk.practice?.id ?? null;
  const read = accountReader(desk, { ownerId, practice: practiceId !== null }, ACCOUNT_DEADLINE_MS);
  const demoOrder = await desk.prisma.order.findFirst({
    where: { ownerId, account: { simulated: true, practiceId, slot: { not: null } } },
    select: { id: true },
  });
  return Promise.all(
    (demoOrder ? [false, true] : [false]).map((simulated) =>
      read(simulated, new AbortController().signal).catch((error: unknown) => {
        if (error instanceof ExpectedError) return null;
        throw error;
      }),
    ),
  );
}

/** "What do you remember?" has no word to search by, so it gets the latest. */
async function recall(
  { memories }: Desk,
  ownerId: string,
  question: CoachQuestion,
  past: Pick<MemoryFilter, 'until'>,
): Promise<Recall> {
  const { topics, understood, securities, unknownSymbols } = question;
  const named = securities.length + unknownSymbols.length + topics.length > 1;
  const filter = { ...past, limit: CANDIDATES };
  const { memories: found, problem } =
    topics.includes('MEMORIES') && understood && !named
      ? { memories: await memories.recent(ownerId, filter), problem: null }
      : await memories.search(ownerId, soughtBy(question), filter);
  const told = found.filter(({ kind, text }) => kind === 'CHAT' && isStatement(text));
  const ranked = new Set([...told.slice(0, KEPT_FOR_STATEMENTS), ...found]);
  return { memories: [...ranked].slice(0, RECALLED), problem };
}

/** Asks the coach, and gives the saved reply. A failure saves and remembers nothing. */
export async function sendCoachChat(desk: Desk, viewer: User, text: string): Promise<ChatMessage> {
  const { prisma, clock, memories } = desk;
  const [asked, ownerId, timeZone] = [checkedQuestion(text), viewer.id, timeZoneOf(viewer)];

  return inTurn(desk.leases, ownerId, async () => {
    // First, since reading an account can record a fill.
    const accounts = await readAccounts(desk, ownerId);
    const [record, now] = [await presentRecord(desk, ownerId), clock.now()];
    const question = readQuestion(asked, record, dayOf(now, timeZone));
    const briefing = await paced(briefingOf(question, { record, accounts, timeZone, now }));
    const past = desk.practice ? { until: now } : {};
    // Last, so that what was deleted meanwhile is not among them.
    const { memories: recalled, problem } = await recall(desk, ownerId, question, past);
    const exchanges = await rememberedExchanges(prisma, ownerId, { ...past, limit: EXCHANGES });

    const { reply, engine } = await answering(
      desk,
      { ownerId, runId: null, symbol: null, channel: ownerId },
      (context) => askCoach({ question, briefing, recalled, exchanges, timeZone, now }, context),
    );
    const { facts, tradeIds, shown } = reply;
    const memoryIds = recalled
      .map(({ id }) => id)
      .filter((id) => shown.some((one) => one.id === id));
    const saved = await saveCoachExchange(prisma, ownerId, {
      question: asked,
      reply: reply.text,
      engine,
      grounds: { facts, tradeIds, memoryIds, memoryProblem: problem },
      shown,
      importIds: importIdsOf(record),
      at: now,
    });
    const following = memories.catchUp();
    if (problem === null) await following;
    return saved;
  });
}

/** The messages go, and their memories stay. Gives how many. */
export async function clearCoachChat({ prisma }: Pick<Desk, 'prisma'>, ownerId: string) {
  return (await prisma.chatMessage.deleteMany({ where: { ownerId, decisionId: null } })).count;
}
