import { cacheExchange } from '@urql/exchange-graphcache';
import { Client, fetchExchange, subscriptionExchange } from 'urql';
import { ownChangesExchange } from './own-changes.ts';
import { subscribeResumably } from './resumable-stream.ts';
import { openSocket, type SocketStatus } from './socket.ts';

export type Profile = 'owner' | 'demo';

/** What the server turned away for who sent it. Only the owner may use the demo trader's profile. */
export type Refusal = 'request' | 'stream' | 'profile';

export const API_PATH = '/graphql';

/** A profile has one of each, so a mutation's answer replaces what is on screen. */
const SINGLETONS = new Set<string | symbol>([
  'Autopilot',
  'Desk',
  'Newsroom',
  'OrderHalt',
  'Preferences',
  'Settings',
]);

/** Nodes are cached by id and instruments by symbol. All else lives inside its parent. */
const keys = new Proxy(
  {},
  {
    get: (_keys, type) => (data: Record<string, unknown>) => {
      if (SINGLETONS.has(type)) return 'only';
      const key = type === 'Instrument' ? data.symbol : data.id;
      return typeof key === 'string' ? key : null;
    },
  },
);

/** One profile's view of the API, with a cache of its own. Its socket closes with its last stream. */
export function createApiClient(
  profile: Profile,
  onStatus: (status: SocketStatus) => void,
  onRefused: (why: Refusal) => void,
): Client {
  const demo = profile === 'demo';
  const socket = openSocket({
    url: `${location.origin.replace(/^http/, 'ws')}${API_PATH}`,
    connectionParams: demo ? { profile } : {},
    onStatus,
    onRefused: () => onRefused('stream'),
  });
  return new Client({
    url: API_PATH,
    preferGetMethod: false,
    requestPolicy: 'cache-and-network',
    fetchOptions: { headers: demo ? { 'Candor-Profile': profile } : {} },
    async fetch(...request) {
      const response = await fetch(...request);
      if (response.status === 401) onRefused('request');
      if (response.status === 403 && demo) onRefused('profile');
      return response;
    },
    exchanges: [
      // Ahead of the cache, so that a replayed event cannot overwrite what a later query has read.
      subscriptionExchange({
        forwardSubscription: ({ query = '', operationName, variables }) => ({
          subscribe: (sink) => ({
            unsubscribe: subscribeResumably(socket, { query, operationName, variables }, sink),
          }),
        }),
      }),
      ownChangesExchange,
      cacheExchange({
        keys,
        possibleTypes: {
          SettingsResult: [
            'Settings',
            'InvalidSettingsError',
            'InvalidInputError',
            'NotFoundError',
            'RefusedError',
            'UnavailableError',
          ],
          Error: [
            'InvalidInputError',
            'InvalidSettingsError',
            'NotFoundError',
            'RefusedError',
            'UnavailableError',
          ],
          AutopilotResult: [
            'Autopilot',
            'InvalidInputError',
            'NotFoundError',
            'RefusedError',
            'UnavailableError',
          ],
          RunResult: [
            'Run',
            'InvalidInputError',
            'NotFoundError',
            'RefusedError',
            'UnavailableError',
          ],
        },
      }),
      fetchExchange,
    ],
  });
}
