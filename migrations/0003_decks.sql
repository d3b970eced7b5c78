-- Ids are never reused, because old buttons still carry them.
CREATE TABLE saved_decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    format TEXT NOT NULL,
    -- The list as it was sent. Verdicts are never stored: bans and card data change.
    text TEXT NOT NULL,
    -- JSON arrays of card names.
    commanders TEXT NOT NULL,
    cards TEXT NOT NULL,
    saved_at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
    UNIQUE (user_id, name)
) STRICT;

-- A list that was just checked, kept for the buttons under its report.
CREATE TABLE deck_drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    checked_at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
    name TEXT NOT NULL,
    -- A JSON array: the commanders that the player named, if any.
    commanders TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;

CREATE INDEX deck_drafts_by_user ON deck_drafts (user_id);
CREATE INDEX deck_drafts_by_age ON deck_drafts (checked_at);
