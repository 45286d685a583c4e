/** What GraphiQL opens with. Each works as it stands, on the demo market. */
export const GRAPHIQL_TABS = [
  `mutation Analyze {
  analysisStart(input: { symbols: ["ACME.DEMO"], depth: PRO }) {
    ... on Run { id status }
    ... on Error { message }
  }
}`,
  `query Decisions {
  decisions(first: 5) {
    nodes {
      instrument { symbol }
      managerAction
      finalAction
      thesis
      riskFlags { message }
      facts { label value source asOf }
    }
  }
}`,
  `query Moves {
  moves(first: 5) {
    nodes {
      instrument { symbol }
      statistics { date change }
      cause
      explanation
      evidence { score article { title } }
    }
  }
}`,
  `subscription Feed {
  feed {
    cursor
    topic
    runEvent { type node symbol }
  }
}`,
].map((query) => ({ query }));
