/** A careless change, and the test that must notice it. */
export interface Break {
  /** Its number in docs/promises.md. */
  promise: number;
  /** What goes wrong for a user. */
  harm: string;
  /** Under server/src. `text` occurs in it exactly once. */
  file: string;
  text: string;
  replacement: string;
  /** Under server. The name is as the file spells it, with any `%s` of a table of cases. */
  test: readonly [file: string, name: string];
  /** The embedded database runs one transaction at a time, and so cannot show it. */
  needsPostgres?: true;
}

const ONE_CALL = [
  'test/pipelines/decision-prompts.test.ts',
  'go to each agent once, and offer no tool',
] as const;
const NOTHING_LATER = [
  'test/pipelines/decision-prompts.test.ts',
  'stay the same through later bars, a later split and dividend, and later news',
] as const;
const VERDICT = [
  'src/domain/track-record/track-record.test.ts',
  'claims no more than the calls show: %s for %s',
] as const;

export const BREAKS: readonly Break[] = [
  {
    promise: 1,
    harm: "a model's size passes the caps",
    file: 'domain/risk/gate.ts',
    text: 'size: size.toNumber() }, flags',
    replacement: 'size: call.size }, flags',
    test: [
      'test/pipelines/decision-failures.test.ts',
      'cannot buy past the caps, whatever a headline talked it into',
    ],
  },
  {
    promise: 1,
    harm: 'a model is offered a tool',
    file: 'adapters/openai/request-body.ts',
    text: '= { model, messages };',
    replacement:
      "= { model, messages, tools: [{ type: 'function', function: { name: 'quote' } }] };",
    test: ONE_CALL,
  },
  {
    promise: 1,
    harm: 'an agent calls its model twice',
    file: 'agents/agent.ts',
    text: 'return context.model.complete(request, context);',
    replacement:
      'await context.model.complete(request, context); return context.model.complete(request, context);',
    test: ONE_CALL,
  },
  {
    promise: 2,
    harm: 'a fact bears the time of the run, and not its own',
    file: 'domain/facts/known-prices.ts',
    text: 'asOf: closedAt, stale',
    replacement: 'asOf, stale',
    test: ['test/pipelines/decision-facts.test.ts', 'come from finished bars only'],
  },
  {
    promise: 2,
    harm: 'an invented figure is not marked',
    file: 'domain/facts/check-passages.ts',
    text: 'return checkFigures(text, facts).map(',
    replacement: 'return checkFigures(text, facts).filter(({ fact }) => fact).map(',
    test: ['test/api/figures.test.ts', 'an invented level is marked and later agents are told'],
  },
  {
    promise: 2,
    harm: 'a rise that is told as a fall is not marked',
    file: 'domain/figures/direction.ts',
    text: 'down, fall, fell, fallen,',
    replacement: 'down, fall, fallen,',
    test: [
      'test/api/figures.test.ts',
      'a draft with the wrong direction is marked, and the run keeps its facts',
    ],
  },
  {
    promise: 2,
    harm: 'a post with a false figure is approved',
    file: 'services/drafts/review-draft.ts',
    text: 'if (obstacles.length > 0) {',
    replacement: "if (obstacles.some(({ kind }) => kind === 'TOO_LONG')) {",
    test: ['test/api/review.test.ts', 'cannot talk a false figure past approval'],
  },
  {
    promise: 3,
    harm: 'an old value comes before the next real source',
    file: 'services/sources/first-answer.ts',
    text: 'if (!found.fallback && timeOf(found) >= currentFrom)',
    replacement: 'if (timeOf(found) >= currentFrom)',
    test: [
      'test/adapters/market-vendors.test.ts',
      'comes from Yahoo, then Finnhub, then the last bar, and from the scarcest last',
    ],
  },
  {
    promise: 3,
    harm: 'an old value passes for a fresh one',
    file: 'services/market/vendor-call.ts',
    text: 'fallback: true',
    replacement: 'fallback: false',
    test: [
      'test/api/market.test.ts',
      'in an outage, prices fetched before a restart show as stale, and others are unavailable',
    ],
  },
  {
    promise: 3,
    harm: 'a failure becomes a HOLD',
    file: 'agents/decisions/symbol-steps.ts',
    text: 'return { failure: `The manager could not decide on ${symbol}. ${outcome.message}` };',
    replacement:
      "return { shadow, proposal: { call: { action: 'HOLD', size: null }, confidence: 0, thesis: outcome.message, changeConditions: [] } };",
    test: [
      'test/api/analyze.test.ts',
      "one symbol's failed manager is a failure and no HOLD, and costs the other nothing",
    ],
  },
  {
    promise: 3,
    harm: 'a rule stands in for a model that failed',
    file: 'agents/agent.ts',
    text: 'return context.model.complete(request, context);',
    replacement: 'return context.model.complete(request, context).catch(() => agent.rule(input));',
    test: [
      'test/pipelines/decision-failures.test.ts',
      'gives a failure and no decision when the manager fails',
    ],
  },
  {
    promise: 3,
    harm: 'the demo market answers for a real symbol',
    file: 'services/market/market-data.ts',
    text: 'throw offlineError(symbol);',
    replacement: 'return demo;',
    test: [
      'test/api/market.test.ts',
      'offline with no folder, a real symbol is unavailable and the demo market works',
    ],
  },
  {
    promise: 4,
    harm: 'a decision sees a later bar',
    file: 'domain/facts/known-prices.ts',
    text: 'finishedBars(history.value, asOf)',
    replacement: 'history.value.bars',
    test: NOTHING_LATER,
  },
  {
    promise: 4,
    harm: 'a decision sees a later split',
    file: 'domain/facts/known-prices.ts',
    text: 'barsOnBasisOf(finished, splits, lastDate)',
    replacement: 'finished',
    test: NOTHING_LATER,
  },
  {
    promise: 4,
    harm: 'a decision sees a later headline',
    file: 'domain/facts/news-facts.ts',
    text: ' || publishedAt > asOf',
    replacement: '',
    test: NOTHING_LATER,
  },
  {
    promise: 4,
    harm: 'a decision sees a later filing',
    file: 'domain/facts/fundamental-facts.ts',
    text: ' || filing.knownAt > asOf',
    replacement: '',
    test: NOTHING_LATER,
  },
  {
    promise: 4,
    harm: 'a decision learns from a later outcome',
    file: 'domain/grading/lessons.ts',
    text: '({ grade }) => grade.knownAt <= asOf',
    replacement: '(call) => call.asOf <= asOf',
    test: ['test/pipelines/lessons.test.ts', 'begin at the very close that ended the window'],
  },
  {
    promise: 4,
    harm: "a replay sees today's holdings",
    file: 'agents/decisions/portfolio.ts',
    text: "if (replay) return { kind: 'REPLAY' };",
    replacement: '',
    test: [
      'test/pipelines/decision-prompts.test.ts',
      "hold nothing of the trader's account in a replay",
    ],
  },
  {
    promise: 4,
    harm: 'news from after the close explains a move',
    file: 'domain/moves/news-timing.ts',
    text: 'Math.min(now, sessionOf(instrument, days.day).closesAt)',
    replacement: 'now',
    test: ['test/pipelines/explain-move.test.ts', 'takes no evidence from after the close'],
  },
  {
    promise: 5,
    harm: 'a run does not resume after a crash',
    file: 'db/queue.ts',
    text: 'retryLimit: 5',
    replacement: 'retryLimit: 0',
    test: [
      'test/commands/crash.test.ts',
      'kill -9 among the analysts and at the manager repeats only the calls in flight',
    ],
  },
  {
    promise: 5,
    harm: 'a subscriber gets an event twice',
    file: 'db/events/read-events.ts',
    text: 'WHERE (position, id) > ($1, $2)',
    replacement: 'WHERE (position, id) >= ($1, $2)',
    test: [
      'test/api/subscriptions.test.ts',
      'feed keeps every run in order, through reconnections, while many are written at once',
    ],
  },
  {
    promise: 5,
    harm: 'a subscriber misses an event that commits late',
    file: 'db/events/feed-era.ts',
    text: "'pg_snapshot_xmin(",
    replacement: "'pg_snapshot_xmax(",
    test: [
      'test/database/feed-order.test.ts',
      'every subscriber gets every event once and in one order, however transactions commit',
    ],
    needsPostgres: true,
  },
  {
    promise: 5,
    harm: 'one intent makes several orders',
    file: 'services/orders/send-order.ts',
    text: 'JSON.stringify(parts)',
    replacement: 'JSON.stringify([...parts, Date.now()])',
    test: [
      'test/api/order-guards.test.ts',
      '20 identical requests at once make one order, and the key takes no other terms',
    ],
  },
  {
    promise: 6,
    harm: "a setting takes Alpaca's live address",
    file: 'settings/kinds.ts',
    text: 'origin === ALPACA_PAPER_URL',
    replacement: "hostname.endsWith('.alpaca.markets')",
    test: ['test/adapters/alpaca-settings.test.ts', 'refuse the address %s'],
  },
  {
    promise: 7,
    harm: "a reply holds another's trades",
    file: 'db/trades/trade-pages.ts',
    text: 'WHERE "ownerId" = ${ownerId} AND position',
    replacement: 'WHERE position',
    test: ['test/api/access.test.ts', 'no route shows %s any of it'],
  },
  {
    promise: 7,
    harm: "the coach recalls another's memories",
    file: 'db/memories/memory-rows.ts',
    text: 'return { ownerId, at,',
    replacement: 'return { at,',
    test: ['test/api/coach-chat.test.ts', "no trader reaches another's memories or messages"],
  },
  {
    promise: 7,
    harm: "the feed carries another's events",
    file: 'db/events/feed-filter.ts',
    text: 'event.ownerId === null || event.ownerId === viewerId',
    replacement: 'event.ownerId === null || viewerId !== null',
    test: [
      'test/api/subscriptions.test.ts',
      "the feed shows another user's moves and drafts, and none of their runs or decisions",
    ],
  },
  {
    promise: 7,
    harm: "a post's writer is told what the trader holds",
    file: 'agents/moves/explain-graph.ts',
    text: '{ ...explained, ...commission }',
    replacement:
      '{ ...explained, ...commission, addedFacts: (await needs.trader?.read(explained.move))?.stakes.map(({ quantity }) => `We hold ${quantity}.`) }',
    test: ['test/pipelines/explain-move.test.ts', "tells a post's writer nothing of the trader"],
  },
  {
    promise: 8,
    harm: 'a call that was made after its outcome began counts as real',
    file: 'domain/grading/record-kind.ts',
    text: ' || now >= expectedExit(instrument, asOf, 0).closesAt',
    replacement: '',
    test: [
      'src/domain/grading/grade-window.test.ts',
      'is real only if it came before its outcome: %s given %o',
    ],
  },
  {
    promise: 8,
    harm: 'simulated calls are in the real record',
    file: 'services/track-record/read-record.ts',
    text: '{ ownerId, record: kind, ',
    replacement: '{ ownerId, ',
    test: [
      'test/api/track-record.test.ts',
      "the demo trader's first look makes one simulated history, under RULES",
    ],
  },
  {
    promise: 8,
    harm: 'deleting a run takes its call out of the record',
    file: 'services/runs/delete-run.ts',
    text: 'await transaction.run.deleteMany(',
    replacement:
      'await transaction.recordedCall.deleteMany({ where: { decision: { runId: id } } }); await transaction.run.deleteMany(',
    test: [
      'test/api/grades.test.ts',
      'a replay is graded when it completes, and deleting its run leaves the grade',
    ],
  },
  {
    promise: 8,
    harm: 'an edge is claimed that a plain baseline matches',
    file: 'domain/track-record/verdict.ts',
    text: "unbeatenBy(card).length === 0 ? 'EDGE' : 'UNPROVEN'",
    replacement: "'EDGE'",
    test: VERDICT,
  },
  {
    promise: 8,
    harm: 'an edge is claimed from too few trades',
    file: 'domain/track-record/verdict.ts',
    text: 'card.independentTrades < FEWEST_INDEPENDENT',
    replacement: 'card.calls < FEWEST_INDEPENDENT',
    test: VERDICT,
  },
];
