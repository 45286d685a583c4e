import { UnavailableError } from '../../domain/failures/refusals.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { FIELDS } from '../../settings/fields.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import { meteredModel } from '../cost/metered-model.ts';
import type { Desk } from '../desk.ts';
import { openChatMeter } from './chat-meter.ts';
import { openReply } from './chat-text.ts';

interface Asking {
  ownerId: string;
  /** Whose tab it goes on; null for the coach. */
  runId: string | null;
  symbol: string | null;
  /** Under which its text streams; null where nobody watches. */
  channel: string | null;
  /** What its calls are recorded under. Default: chat. */
  node?: string;
}

/** Has one reply written: metered, streamed, and within a run's deadline. */
export async function answering<Reply>(
  needs: Pick<Desk, 'prisma' | 'models' | 'settings' | 'notifications' | 'logger'>,
  { ownerId, runId, symbol, channel, node = 'chat' }: Asking,
  write: (context: StepContext) => Promise<Reply>,
) {
  const { prisma, models, settings } = needs;
  const engine = engineOf(settings);
  const { meter, settled } = await openChatMeter(prisma, { id: runId, ownerId });
  const stream = channel === null ? null : openReply(needs, channel);
  // A call has its own deadlines, but the wait for an endpoint's limits has none.
  const seconds = settings.get(FIELDS.runTimeoutSeconds);
  const signal = AbortSignal.timeout(seconds * SECOND_MS);
  try {
    const reply = await write({
      model: engine === 'MODEL' ? meteredModel(models, meter, { node, symbol }) : null,
      signal,
      onText: (text) => stream?.write(text),
      onCall() {},
    });
    return { reply, engine };
  } catch (error) {
    throw signal.aborted ? new UnavailableError(`No reply came within ${seconds} s.`) : error;
  } finally {
    await Promise.all([stream?.flush(), settled()]);
  }
}
