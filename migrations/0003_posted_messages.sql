-- The messages in channels whose controls can be spent, so that those can be taken off.
CREATE TABLE posted (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    message INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    -- Its controls, and a call's text too.
    card TEXT NOT NULL,
    UNIQUE (campaign, message)
) STRICT;

-- The servers that have had their welcome.
CREATE TABLE welcomed (server TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
