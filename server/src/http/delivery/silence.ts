import { GraphQLError } from 'graphql';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Desk } from '../../services/desk.ts';
import { FIELDS } from '../../settings/fields.ts';

export type SilenceNeeds = Pick<Desk, 'settings' | 'logger'>;

/** Looks are counted, not seconds, so that a pause of this process is not held against a peer. */
const LOOKS = 3;

interface Silence {
  /** The peer has shown that it reads. */
  heard(): void;
  stop(): void;
}

interface SilenceHooks {
  /** Called at each look, to ask the peer for a sign or to report that none is due. */
  look(): void;
  giveUp(reason: GraphQLError): void;
}

/** Gives up on a subscriber that shows no sign of reading. How far behind it is does not matter. */
export function watchSilence({ settings, logger }: SilenceNeeds, hooks: SilenceHooks): Silence {
  const seconds = settings.get(FIELDS.subscriberTimeoutSeconds);
  let silentLooks = 0;
  const timer = setInterval(
    () => {
      silentLooks += 1;
      hooks.look();
      if (silentLooks <= LOOKS) return;
      clearInterval(timer);
      logger.warn({}, 'A slow subscriber was disconnected');
      const message = `This subscriber read nothing for ${seconds} s. Subscribe again after the last event that you got.`;
      hooks.giveUp(new GraphQLError(message, { extensions: { code: 'SLOW_SUBSCRIBER' } }));
    },
    (seconds * SECOND_MS) / LOOKS,
  ).unref();
  return { heard: () => void (silentLooks = 0), stop: () => clearInterval(timer) };
}
