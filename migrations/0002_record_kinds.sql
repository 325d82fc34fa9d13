-- This file changes tables. The JSON in them is upgraded afterwards by src/format/upgrades.rs, and
-- `PRAGMA user_version` says which version that has reached.

-- A record's key gave its kind four bits. It now gives it eight.
CREATE TABLE wider_records (
    -- 23 bits of campaign, 8 of kind and 32 of id keep each campaign together, with no index to write.
    key INTEGER PRIMARY KEY,
    campaign INTEGER AS (key >> 40),
    kind TEXT NOT NULL,
    body TEXT NOT NULL
) STRICT;
INSERT INTO wider_records (key, kind, body)
SELECT (campaign << 40) | (key & 0xfffffffff), kind, body FROM records ORDER BY key;
DROP TABLE records;
ALTER TABLE wider_records RENAME TO records;

-- A ledger is a character's experience.
ALTER TABLE ledger RENAME TO file_state;
