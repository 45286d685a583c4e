-- Stored decisions are watched too, but for replays and those of a practice, which did not say which.
INSERT INTO "ThesisWatch" ("decisionId", "ownerId", "dueAt")
SELECT decision.id, decision."ownerId", decision."asOf"
FROM "Decision" decision JOIN "Run" run ON run.id = decision."runId"
WHERE NOT run.replay AND NOT run.practice
ON CONFLICT DO NOTHING;
