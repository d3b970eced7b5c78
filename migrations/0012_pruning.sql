-- Sealed games that still hold states from before their last.
CREATE TABLE unpruned (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    reached INTEGER NOT NULL DEFAULT 0 -- the seq up to which they are gone
) STRICT;
