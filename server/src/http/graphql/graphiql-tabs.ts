/** What GraphiQL opens with, for the demo market. Its editor does not wrap, so lines are short. */
export const GRAPHIQL_TABS = [
  `# Ctrl+Enter runs a tab (Cmd+Enter on a Mac).
# By keyboard, Enter goes into this editor,
# and Ctrl+M lets Tab leave it.
#
# This decides on five fictional companies,
# and returns before the work begins. To see
# its steps, first start the FollowFeed tab
# in a second window.
mutation StartRun {
  analysisStart(
    input: {
      symbols: [
        "ACME.DEMO"
        "BRIN.DEMO"
        "KEST.DEMO"
        "NIMB.DEMO"
        "VOLM.DEMO"
      ]
      depth: FAST
    }
  ) {
    ... on Run { id status }
    ... on Error { message }
  }
}`,
  `# Shows each event as it happens, such as
# those of StartRun in another window. To
# resume without a gap, pass the last cursor:
# feed(after: "...").
subscription FollowFeed {
  feed {
    cursor
    topic
    runEvent { type node symbol }
    subject { __typename id }
  }
}`,
  `# Gives the next tabs something to show. It
# explains a past move, and replays two past
# days, whose calls are graded as soon as
# their runs end.
mutation MakeHistory {
  move: moveExplain(
    input: {
      symbol: "NIMB.DEMO"
      date: "2022-05-04"
    }
  ) { ...Started }
  dayAfter: analysisStart(
    input: {
      symbols: ["NIMB.DEMO", "VOLM.DEMO"]
      asOf: "2022-05-05T12:00:00Z"
    }
  ) { ...Started }
  later: analysisStart(
    input: {
      symbols: ["ACME.DEMO", "KEST.DEMO"]
      asOf: "2022-09-01T12:00:00Z"
    }
  ) { ...Started }
}

fragment Started on RunResult {
  ... on Run { id status }
  ... on Error { message }
}`,
  `# Which analyst's calls graded best? The best
# comes first. If there is none, run
# MakeHistory.
#
# Each stance is scored as if it had been the
# call. Alpha is what following it earned over
# the benchmark: 0.02 is 2 %.
query BestAnalyst {
  analystTotals(
    graded: true
    sort: MEAN_ALPHA
  ) {
    nodes {
      analyst
      record
      scoredCount
      hitRate
      meanAlpha
    }
  }
  # A few calls prove nothing. "lean" says
  # whether a lead is more than luck. For real
  # symbols, the record is REAL or REPLAY.
  trackRecord(record: SIMULATED) {
    statistics {
      answer
      slices(by: ANALYST) {
        name
        scorecard {
          figures { meanAlpha { value lean } }
        }
      }
    }
  }
}`,
  `# Follows your latest order on a decision on
# to its trades, and back to its evidence.
#
# No order yet? Run StartRun, then this, and
# take "buyForPlaceOrder" to the next tab. If
# none was a BUY, give StartRun other
# companies: { demoSymbols } lists them.
query OrderToEvidence {
  buyForPlaceOrder: decisions(
    finalAction: BUY
    replay: false
    ordered: false
    first: 1
  ) {
    nodes { id instrument { symbol } }
  }
  latestOrder: orders(
    onDecision: true
    first: 1
  ) {
    nodes {
      side
      status
      trades {
        tradeDate
        quantity
        price { amount currency }
      }
      decision { ...Trail }
    }
  }
  # A past decision of MakeHistory. It can
  # have no order, but it has a grade.
  replayedExample: decisions(
    symbol: "NIMB.DEMO"
    replay: true
    sort: AS_OF
    direction: ASC
    first: 1
  ) {
    nodes { ...Trail }
  }
}

fragment Trail on Decision {
  id
  instrument { symbol }
  asOf
  finalAction
  thesis
  grade { realizedReturn alpha }
  # Articles that it read, and that are
  # evidence for a move that was explained.
  evidence {
    score
    article { title publishedAt }
  }
  # Unusual days in the week before it. It saw
  # their prices, not these words.
  moves {
    statistics { date change }
    cause
    explanation
  }
  reports { agent stance summary }
  # All that its agents were told.
  facts { label value text source asOf }
}`,
  `# Buys 500 USD on paper. Put in the id and the
# symbol that OrderToEvidence gave as
# "buyForPlaceOrder", run this, and then run
# that tab again.
mutation PlaceOrder {
  orderPlace(
    input: {
      decisionId: "DECISION_ID"
      symbol: "SYMBOL"
      side: BUY
      notional: "500"
      # A repeat with this key places nothing.
      # Change it for your next order.
      idempotencyKey: "first-order"
    }
  ) {
    ... on Order { id status }
    ... on Error { message }
  }
}`,
  `# Counts, sums and means. Each takes the
# filters of its list, and "groupBy".
query Totals {
  runTotals(groupBy: [KIND, STATUS]) {
    nodes {
      kind status count meanSeconds
      cost { amount currency }
    }
  }
  moveTotals(groupBy: [CAUSE], sort: COUNT) {
    nodes { cause count meanSize }
  }
  callTotals(groupBy: [MANAGER_ACTION]) {
    nodes {
      record managerAction
      count hitRate meanAlpha
    }
  }
  draftTotals(groupBy: [PERSONA]) {
    nodes { persona count approvalRate }
  }
  orderTotals(groupBy: [SIDE]) {
    nodes {
      side count
      filledValue { amount currency }
    }
  }
  tradeTotals(groupBy: [YEAR]) {
    nodes {
      year count winRate
      pnl { amount currency }
    }
  }
}`,
].map((query) => ({ query }));
