-- A released migration never changes. The JSON in `body`, `undo` and `card` is versioned by these
-- files too: one that changes a record's format must also rewrite its copies in `entries.undo`.

-- "ULRC", which tells our files from other programs'.
PRAGMA application_id = 1431065155;

-- One row, about the file itself.
CREATE TABLE ledger (
    -- Rises at every start, and is the high half of that run's outbox ids.
    run INTEGER NOT NULL,
    -- How many erasures wait for the file to be rebuilt.
    rebuild INTEGER NOT NULL
) STRICT;
INSERT INTO ledger VALUES (0, 0);

CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- When a timer next has something to do. Every time in this file is in Unix milliseconds.
    due_at INTEGER
) STRICT;
CREATE INDEX campaigns_by_due ON campaigns (due_at);

CREATE TABLE records (
    -- Campaign, kind and id in one key keep each campaign together, with no index to write.
    key INTEGER PRIMARY KEY,
    campaign INTEGER AS (key >> 36),
    kind TEXT NOT NULL,
    body TEXT NOT NULL
) STRICT;

-- These two are lookups, derived from the venue and member records.
CREATE TABLE channels (
    channel TEXT PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX channels_by_campaign ON channels (campaign);

CREATE TABLE members (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    member INTEGER NOT NULL,
    user TEXT NOT NULL,
    PRIMARY KEY (campaign, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user);

CREATE TABLE entries (
    -- Campaign and place in one key keep each log together, with no index to write.
    key INTEGER PRIMARY KEY,
    campaign INTEGER AS (key >> 32),
    place INTEGER AS (key & 0xffffffff),
    secret INTEGER NOT NULL,
    author INTEGER,
    void INTEGER NOT NULL,
    -- Ids between commas: ",3,7,".
    characters TEXT NOT NULL,
    confidants TEXT NOT NULL,
    body TEXT NOT NULL,
    undo TEXT
) STRICT;

CREATE TABLE pictures (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    name TEXT NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (campaign, name)
) STRICT;

-- Cards that no channel is known to have received yet.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel TEXT NOT NULL,
    author INTEGER,
    attempts INTEGER NOT NULL DEFAULT 0,
    retry_at INTEGER,
    -- Why it waits for the GM.
    parked TEXT,
    card TEXT NOT NULL
) STRICT;

-- The latest interactions that changed something.
CREATE TABLE receipts (id INTEGER PRIMARY KEY) STRICT;

-- Erasures that are decided but not yet finished in the log and the write-ahead file.
CREATE TABLE erasures (
    campaign INTEGER NOT NULL,
    -- 0 for the whole campaign.
    member INTEGER NOT NULL,
    last_key INTEGER NOT NULL,
    PRIMARY KEY (campaign, member)
) STRICT;
