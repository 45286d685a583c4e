import type { Subjects } from '../support/full-desk.ts';

/** On an empty desk these name nothing, so their pages say that it is missing. */
export const NO_SUBJECTS: Subjects = {
  symbol: 'ACME.DEMO',
  explanation: 'Run_none',
  analysis: 'Run_none',
  decision: 'Decision_none',
  move: 'Move_none',
  session: 'AutopilotSession_none',
  backtest: 'Backtest_none',
  backtestDecision: 'BacktestDecision_none',
};

/** Every screen's address, by the name of its test and its pictures. A new route needs a row. */
export const addressesOf = (subjects: Subjects) =>
  new Map(
    Object.entries({
      home: '/',
      symbol: `/symbols/${subjects.symbol}`,
      analyze: '/analyze?symbols=ACME.DEMO,VOLM.DEMO',
      discover: '/discover?market=demo',
      explain: `/explain?symbol=${subjects.symbol}`,
      runs: '/runs',
      analysis: `/runs/${subjects.analysis}?open=bull&facts=NEWS`,
      explanation: `/runs/${subjects.explanation}?open=statistics`,
      'track-record': '/track-record?record=SIMULATED',
      backtests: '/backtests',
      backtest: `/backtests/${subjects.backtest}`,
      'backtest-decision': `/backtests/decisions/${subjects.backtestDecision}`,
      newsletter: '/newsletter',
      terminal: '/terminal',
      review: `/review/${subjects.decision}`,
      portfolio: '/portfolio?account=demo',
      alerts: '/alerts',
      autopilot: '/autopilot',
      'autopilot-session': `/autopilot/${subjects.session}`,
      journal: '/journal',
      import: '/import',
      habits: '/profile',
      chat: '/chat',
      memory: '/memory',
      newsroom: '/newsroom',
      moves: '/moves',
      move: `/moves/${subjects.move}`,
      drafts: '/drafts',
      personas: '/personas',
      usage: '/usage',
      settings: '/settings',
      setup: '/setup',
      sources: '/sources',
      webhooks: '/webhooks',
      keys: '/keys',
      people: '/people',
      account: '/account',
      nowhere: '/nowhere',
    }),
  );
