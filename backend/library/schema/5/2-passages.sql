CREATE TABLE passages (
    -- Never reused, so a stale vector cannot point at another passage.
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    story_id    TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    chapter     INTEGER NOT NULL,
    start_byte  INTEGER NOT NULL,
    end_byte    INTEGER NOT NULL,
    text        TEXT NOT NULL
) STRICT;
CREATE INDEX passages_by_story ON passages (story_id);

CREATE TABLE vectors (
    passage_id  INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE,
    vector      BLOB -- little-endian float32; NULL until the passage is embedded
) STRICT;
CREATE INDEX vectors_pending ON vectors (passage_id) WHERE vector IS NULL;

CREATE VIRTUAL TABLE passage_words USING fts5 (
    text, content = passages, content_rowid = id,
    tokenize = 'porter unicode61 remove_diacritics 2'
);

CREATE TRIGGER passage_removed AFTER DELETE ON passages BEGIN
    INSERT INTO passage_words (passage_words, rowid, text) VALUES ('delete', old.id, old.text);
END;
