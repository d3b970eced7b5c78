-- Where each game's report was posted, so that it can be marked when its result no longer stands.
CREATE TABLE reports (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    message_id INTEGER NOT NULL
) STRICT;
