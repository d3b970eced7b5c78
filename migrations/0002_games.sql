-- Times are seconds since 1970, UTC.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER, -- null for a result played elsewhere, which has no actions
    format TEXT NOT NULL,
    seed BLOB,
    status TEXT NOT NULL,
    board_id INTEGER,
    opened_at INTEGER NOT NULL,
    ended_at INTEGER,
    number INTEGER, -- counts a server's games as they first finish
    scored INTEGER NOT NULL DEFAULT 0,
    sealed INTEGER NOT NULL DEFAULT 0 -- it can no longer be undone, and keeps only its last state
) STRICT;

CREATE INDEX games_by_channel ON games (channel_id);
CREATE UNIQUE INDEX games_by_number ON games (guild_id, number);
CREATE INDEX games_to_seal ON games (ended_at) WHERE ended_at IS NOT NULL AND NOT sealed;

-- The only place where a game holds names and user ids. States and notes use `number`.
CREATE TABLE players (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER, -- null for a guest
    name TEXT NOT NULL,
    result TEXT, -- null unless they were seated and the game has finished
    commanders TEXT NOT NULL DEFAULT '[]', -- a JSON list of card names, written with the result
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX players_by_user ON players (user_id) WHERE user_id IS NOT NULL;

-- A game's log. Its last row names the head, and the head's row holds the game's state.
CREATE TABLE actions (
    interaction_id INTEGER PRIMARY KEY, -- so that an interaction that arrives twice counts once
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    actor INTEGER NOT NULL,
    at INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    head INTEGER NOT NULL, -- its own seq, except on an undo or redo
    parent INTEGER, -- the head that undoing it returns to
    notes TEXT NOT NULL,
    state TEXT,
    UNIQUE (game_id, seq)
) STRICT;
