-- A server's own rulings. A number is never used again, so an old button cannot reach a newer ruling.
CREATE TABLE rulings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    format TEXT, -- NULL: every format
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    author_id INTEGER, -- NULL, with the name, once the author is forgotten
    author_name TEXT,
    made_on TEXT NOT NULL -- the UTC date, as 2026-12-25
) STRICT;

CREATE INDEX rulings_by_server ON rulings (guild_id);
CREATE INDEX rulings_by_author ON rulings (author_id);
