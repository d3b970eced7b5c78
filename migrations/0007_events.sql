CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    ended INTEGER NOT NULL DEFAULT 0,
    plan TEXT NOT NULL -- its settings, rounds and pods, as JSON; results are read from the pods' games
) STRICT;

CREATE INDEX events_by_guild ON events (guild_id);
CREATE UNIQUE INDEX events_under_way ON events (channel_id) WHERE NOT ended;

-- The only place where an event holds names and user ids. Its plan uses `number`.
CREATE TABLE event_players (
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER, -- null for a guest
    name TEXT NOT NULL,
    PRIMARY KEY (event_id, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX event_players_by_user ON event_players (user_id) WHERE user_id IS NOT NULL;
