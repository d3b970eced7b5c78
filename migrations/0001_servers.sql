CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    default_format TEXT,
    organizer_role INTEGER,
    forgotten INTEGER NOT NULL DEFAULT 0 -- how many players have been, which numbers their stand-in names
) STRICT;

CREATE TABLE server_options (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (guild_id, name)
) STRICT, WITHOUT ROWID;

-- A server's own bans and allowances.
CREATE TABLE server_cards (
    guild_id INTEGER NOT NULL,
    format TEXT NOT NULL,
    card TEXT NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, format, card)
) STRICT, WITHOUT ROWID;
