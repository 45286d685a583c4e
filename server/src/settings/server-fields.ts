import { GUARDS_ADDRESSES, NEEDS_RESTART, standIn, type Fields } from './field.ts';
import * as kinds from './kinds.ts';

export const SERVER_FIELDS = {
  logLevel: {
    name: 'LOG_LEVEL',
    label: 'Log level',
    kind: kinds.oneOf(['warn', 'error', 'silent']),
    default: 'warn',
    about: 'What is logged to standard error: warn, error or silent.',
  },
  host: {
    name: 'HOST',
    label: 'Address',
    kind: kinds.loopbackHost,
    default: '127.0.0.1',
    about: 'The loopback address on which the server listens.',
    fixed: NEEDS_RESTART,
  },
  port: {
    name: 'PORT',
    label: 'Port',
    kind: kinds.wholeNumber(0, 65_535),
    default: '4000',
    about: 'The port of the app, the API and GraphiQL. 0 takes any free one.',
    fixed: NEEDS_RESTART,
  },
  dataDir: {
    name: 'DATA_DIR',
    label: 'Data folder',
    kind: kinds.folder,
    about: "The embedded database's folder. Unset: candor in your system's folder for user data.",
    fixed: NEEDS_RESTART,
  },
  databaseUrl: {
    name: 'DATABASE_URL',
    label: 'Postgres server',
    kind: kinds.postgresUrl,
    about: 'A Postgres server to use instead of the embedded database.',
    fixed: NEEDS_RESTART,
  },
  useKeychain: {
    name: 'USE_KEYCHAIN',
    label: 'Use the keychain',
    kind: kinds.flag,
    default: 'true',
    about:
      "false: keep keys that are saved in the app in the database, not in your system's keychain.",
    fixed: NEEDS_RESTART,
  },
  runConcurrency: {
    name: 'RUN_CONCURRENCY',
    label: 'Runs at once',
    kind: kinds.wholeNumber(1, 200),
    default: '16',
    about: 'How many runs one process works on at once. The rest wait in the queue.',
    fixed: NEEDS_RESTART,
  },
  offline: {
    name: 'OFFLINE',
    label: 'Offline',
    kind: kinds.flag,
    default: 'false',
    about: 'true: contact nothing but loopback.',
    fixed: GUARDS_ADDRESSES,
  },
  now: {
    name: 'CANDOR_NOW',
    label: 'Practice start',
    kind: kinds.pastInstant,
    about:
      'Start market time at this past instant, to practise on history. Queues and timeouts keep real time.',
    fixed: NEEDS_RESTART,
  },
} satisfies Fields;

export const MARKET_FIELDS = {
  marketDataDir: {
    name: 'MARKET_DATA_DIR',
    label: 'Market data folder',
    kind: kinds.marketFolder,
    about: 'Take real symbols from this folder, and from no live provider.',
    fixed: NEEDS_RESTART,
  },
  yahooBaseUrl: standIn('YAHOO_BASE_URL', 'Yahoo Finance'),
} satisfies Fields;
