-- A voided game is 'abandoned', but keeps its number and its players' results, for the history.
ALTER TABLE games ADD COLUMN voided_at INTEGER;

CREATE INDEX games_by_format ON games (guild_id, format, number) WHERE number IS NOT NULL;

-- A season is a run of game numbers. Season 1 has a row only once it is given a name.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL, -- may be empty
    first_game INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT, WITHOUT ROWID;

-- Requests only: whether one is pending, held or lapsed is worked out from the results.
CREATE TABLE reservations (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
    guild_id INTEGER NOT NULL,
    format TEXT NOT NULL,
    user_id INTEGER, -- null for a guest
    name TEXT NOT NULL,
    card TEXT NOT NULL,
    asked_at INTEGER NOT NULL,
    after_game INTEGER NOT NULL -- the server's last game number then, which orders events within a second
) STRICT;

CREATE UNIQUE INDEX reservations_by_player ON reservations (guild_id, format, user_id);
