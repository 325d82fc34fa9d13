-- Copies campaign 1, with its log, until there are 10,000. Each copy gets the next channel.
PRAGMA journal_mode = OFF;
BEGIN;
DELETE FROM outbox;

CREATE TEMP TABLE copies AS
WITH RECURSIVE ids (id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM ids WHERE id < 10000)
SELECT id, CAST(999999 + id AS TEXT) AS channel FROM ids;
CREATE TEMP TABLE their_records AS SELECT * FROM records;
CREATE TEMP TABLE their_entries AS SELECT * FROM entries;

INSERT INTO campaigns SELECT id, (SELECT due_at FROM campaigns WHERE id = 1) FROM copies;
INSERT INTO channels SELECT channel, id FROM copies;
INSERT INTO members SELECT id, member, user FROM copies CROSS JOIN members WHERE campaign = 1;
INSERT INTO records (key, kind, body)
SELECT key + (id - 1 << 40), kind, iif(kind = 'venue', replace(body, '1000000', channel), body)
FROM copies CROSS JOIN their_records;
INSERT INTO entries (key, secret, author, void, characters, confidants, body, undo)
SELECT id << 32 | place, secret, author, void, characters, confidants, body, undo
FROM copies CROSS JOIN their_entries;
COMMIT;
