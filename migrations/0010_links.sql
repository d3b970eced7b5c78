-- The secret addresses of a table's web pages. A rematch takes over those of the game before it.
CREATE TABLE links (
    secret TEXT PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER, -- null for watching
    user_id INTEGER NOT NULL -- who asked for it
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX links_to_seats ON links (game_id, seat);
CREATE UNIQUE INDEX links_to_watch ON links (game_id, user_id) WHERE seat IS NULL;
CREATE INDEX links_by_user ON links (user_id);

-- Whoever was given a guest's link must not go on to act as the member that the guest becomes.
CREATE TRIGGER links_end_with_their_player AFTER UPDATE OF user_id ON players
WHEN old.user_id IS NOT new.user_id
BEGIN
    DELETE FROM links WHERE game_id = old.game_id AND seat = old.number;
END;
