-- The cards that each player has entered at a table, so that they need not type them again.
CREATE TABLE entered_cards (
    user_id INTEGER NOT NULL,
    card TEXT NOT NULL,
    entered_at INTEGER NOT NULL,
    PRIMARY KEY (user_id, card)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER keep_latest_entered_cards AFTER INSERT ON entered_cards BEGIN
    DELETE FROM entered_cards WHERE user_id = new.user_id AND card IN (
        SELECT card FROM entered_cards WHERE user_id = new.user_id ORDER BY entered_at DESC LIMIT -1 OFFSET 100
    );
END;
