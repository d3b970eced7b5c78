-- A server's own formats. A revision is never changed: an edit adds one.
CREATE TABLE format_revisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old forms and buttons carry it
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    number INTEGER NOT NULL, -- counts the format's revisions
    base TEXT, -- the key of the installed format that it extends
    toml TEXT NOT NULL,
    made_at INTEGER NOT NULL
) STRICT;

CREATE INDEX format_revisions_by_format ON format_revisions (guild_id, key);

CREATE TABLE server_formats (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    revision INTEGER NOT NULL, -- the one in force
    retired INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, key)
) STRICT, WITHOUT ROWID;

-- The revision that a game was opened in. Null for an installed format.
ALTER TABLE games ADD COLUMN revision INTEGER;

CREATE INDEX games_by_revision ON games (revision) WHERE revision IS NOT NULL;

-- What the result earned. Null where its format had no points.
ALTER TABLE players ADD COLUMN points INTEGER;

UPDATE players SET points = CASE result WHEN 'win' THEN 3 WHEN 'draw' THEN 1 ELSE 0 END
WHERE result IS NOT NULL AND game_id IN (SELECT id FROM games WHERE format = 'revolution');
