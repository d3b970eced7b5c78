-- A game's log keeps each move, and counts a request once by its source and id.
CREATE TABLE moves_logged (
    source TEXT NOT NULL,
    request_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    actor INTEGER NOT NULL,
    at INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    head INTEGER NOT NULL, -- its own seq, except on an undo or redo
    parent INTEGER, -- the head that undoing it returns to
    move TEXT, -- JSON, less whatever may name a person; null from before moves were kept
    notes TEXT NOT NULL,
    state TEXT,
    UNIQUE (game_id, seq),
    UNIQUE (source, request_id)
) STRICT;

INSERT INTO moves_logged
SELECT 'discord', interaction_id, game_id, seq, actor, at, turn, head, parent, NULL, notes, state FROM actions;

DROP TABLE actions;
ALTER TABLE moves_logged RENAME TO actions;
