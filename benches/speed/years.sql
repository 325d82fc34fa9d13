-- Repeats the log of campaign 1 until it has 100,000 entries. A repeat is too far from its original
-- for gzip to notice.
BEGIN;
DELETE FROM outbox;
CREATE TEMP TABLE played AS SELECT * FROM entries WHERE campaign = 1;
CREATE TEMP TABLE copies AS
WITH RECURSIVE shifts (shift) AS (
    SELECT count(*) FROM played
    UNION ALL SELECT shift + (SELECT count(*) FROM played) FROM shifts WHERE shift < 100000)
SELECT shift FROM shifts;
INSERT INTO entries (key, secret, author, void, characters, confidants, body)
SELECT key + shift, secret, author, void, characters, confidants,
    json_replace(body, '$.place', place + shift, '$.number.open', (body ->> '$.number.open') + shift)
FROM copies CROSS JOIN played WHERE place + shift <= 100000;
UPDATE records SET body = json_set(body, '$.progress.open_actions', 100000)
WHERE campaign = 1 AND kind = 'progress';
COMMIT;
