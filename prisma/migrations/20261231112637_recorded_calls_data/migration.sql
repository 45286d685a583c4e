-- Stored decisions get their calls. Their prompt version, and the shadow of a model's, are unknown.
-- Each is due at once, and the first look also moves one made after its entry close out of REAL.
INSERT INTO "RecordedCall" (
  id, "ownerId", "decisionId", symbol, record, "practiceId", "asOf", engine, models, depth, outlook,
  "managerAction", "finalAction", confidence, "overriddenBy", "rulesAction", "rulesConfidence",
  "momentumAction", "priceDate", "forecastReturn", "windowDays", "dueAt", "createdAt"
)
SELECT
  decision.id, decision."ownerId", decision.id, decision.symbol,
  CASE
    WHEN decision.symbol LIKE '%.DEMO' THEN 'SIMULATED'
    WHEN run.replay OR (run.practice AND (run."retryOfId" IS NOT NULL OR practice.id IS NULL)) THEN 'REPLAY'
    WHEN run.practice THEN 'PRACTICE'
    ELSE 'REAL'
  END::"RecordKind",
  practice.id, decision."asOf", run.engine,
  ARRAY(
    SELECT model FROM "ModelCall" call
    WHERE call."runId" = run.id AND coalesce(call.symbol, decision.symbol) = decision.symbol
      AND call.node IN (SELECT agent FROM "AgentReport" WHERE "runId" = run.id)
    GROUP BY model ORDER BY bool_or(call.node = 'manager') DESC, model
  ),
  run.depth, run.outlook, decision."managerAction", decision."finalAction", decision.confidence,
  (SELECT rule FROM "RiskFlag" WHERE "decisionId" = decision.id AND effect = 'OVERRIDE' ORDER BY rank LIMIT 1),
  CASE WHEN run.engine = 'RULES' THEN decision."managerAction" END,
  CASE WHEN run.engine = 'RULES' THEN decision.confidence END,
  (
    SELECT CASE sign(value) WHEN 1 THEN 'BUY' WHEN -1 THEN 'SELL' WHEN 0 THEN 'HOLD' END::"Action"
    FROM "Fact" WHERE "runId" = run.id AND symbol = decision.symbol AND key = 'change63'
  ),
  decision."priceDate", decision."forecastReturn", 21, decision."asOf", decision."createdAt"
FROM "Decision" decision
JOIN "Run" run ON run.id = decision."runId"
-- A run did not say which practice it was in: take the one that was next to be moved.
LEFT JOIN LATERAL (
  SELECT id FROM "Practice" WHERE run.practice AND position >= decision."asOf" - interval '1 minute'
  ORDER BY "markedAt" < run."createdAt", abs(extract(epoch FROM "markedAt" - run."createdAt")) LIMIT 1
) practice ON true
ON CONFLICT DO NOTHING;

INSERT INTO "CallStance" ("callId", analyst, stance, confidence)
SELECT call.id, report.agent, report.stance, report.confidence
FROM "RecordedCall" call
JOIN "Decision" decision ON decision.id = call."decisionId"
JOIN "AgentReport" report ON report."runId" = decision."runId" AND coalesce(report.symbol, call.symbol) = call.symbol
WHERE report.agent IN ('market', 'technical', 'fundamental', 'news', 'sentiment', 'forecast')
  AND report.stance IS NOT NULL AND report.confidence IS NOT NULL
ON CONFLICT DO NOTHING;
