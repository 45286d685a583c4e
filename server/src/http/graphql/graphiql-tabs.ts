/** What GraphiQL opens with. Each works as it stands, on the demo market. */
export const GRAPHIQL_TABS = [
  `# Starts a run on the demo market, and returns before
# the work begins. To see its steps, start the
# FollowFeed tab in a second window first.
mutation StartRun {
  analysisStart(input: { symbols: ["ACME.DEMO"], depth: PRO }) {
    ... on Run { id status }
    ... on Error { message }
  }
}`,
  `# Shows each event as it happens, such as those of
# StartRun in another window. To resume without a gap,
# pass the last cursor: feed(after: "...").
subscription FollowFeed {
  feed {
    cursor
    topic
    runEvent { type node symbol }
    subject { __typename id }
  }
}`,
  `# Gives the next three tabs something to show: it
# explains a past move, and replays two past days,
# whose calls are graded as soon as their runs end.
mutation MakeHistory {
  move: moveExplain(input: { symbol: "NIMB.DEMO", date: "2022-05-04" }) {
    ...Started
  }
  dayAfter: analysisStart(
    input: { symbols: ["NIMB.DEMO", "VOLM.DEMO"], asOf: "2022-05-05T12:00:00Z" }
  ) {
    ...Started
  }
  later: analysisStart(
    input: { symbols: ["ACME.DEMO", "KEST.DEMO"], asOf: "2022-09-01T12:00:00Z" }
  ) {
    ...Started
  }
}

fragment Started on RunResult {
  ... on Run { id status }
  ... on Error { message }
}`,
  `# Which analyst's calls graded best? Each stance is
# scored as if it had been the call. Run MakeHistory
# first if you have no graded call yet.
query BestAnalyst {
  analystTotals(graded: true, sort: MEAN_ALPHA) {
    nodes { analyst record scoredCount hitRate meanAlpha brier }
  }
  # A few calls prove nothing. This says whether a
  # lead is more than luck.
  trackRecord(record: SIMULATED) {
    statistics {
      answer
      slices(by: ANALYST) {
        name
        scorecard { figures { meanAlpha { value lean } } }
      }
    }
  }
}`,
  `# From your latest order on a decision: on to its
# trades and grade, and back to its evidence. Until
# you have placed one, "orders" is empty, and
# "decisions" shows the same trail from the first
# decision of MakeHistory.
query OrderToEvidence {
  orders(onDecision: true, first: 1) {
    nodes {
      side
      status
      trades { tradeDate quantity price { amount currency } }
      decision { ...Trail }
    }
  }
  decisions(symbol: "NIMB.DEMO", sort: AS_OF, direction: ASC, first: 1) {
    nodes { ...Trail }
  }
}

fragment Trail on Decision {
  instrument { symbol }
  finalAction
  thesis
  grade { realizedReturn alpha }
  # Articles that it read, and that are evidence for a
  # move.
  evidence { score article { title publishedAt } }
  # Unusual days in the week before it. It saw their
  # prices, not these words.
  moves { statistics { date change } cause explanation }
  reports { agent stance summary }
  # All that its agents were told.
  facts { label value text source asOf }
}`,
  `# Counts, sums and means. Each takes the filters of
# its list, and "groupBy".
query Totals {
  runTotals(groupBy: [KIND, STATUS]) {
    nodes { kind status count meanSeconds cost { amount currency } }
  }
  moveTotals(groupBy: [CAUSE], sort: COUNT) {
    nodes { cause count meanSize }
  }
  callTotals(groupBy: [MANAGER_ACTION]) {
    nodes { record managerAction count hitRate meanAlpha }
  }
  draftTotals(groupBy: [PERSONA]) {
    nodes { persona count approvalRate }
  }
  orderTotals(groupBy: [SIDE]) {
    nodes { side count filledValue { amount currency } }
  }
  tradeTotals(groupBy: [YEAR]) {
    nodes { year count winRate pnl { amount currency } }
  }
}`,
].map((query) => ({ query }));
