-- What a genre encoder made of a story, so that a new head retags at once.
CREATE TABLE readings (
    story_id  TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    encoder   TEXT NOT NULL,
    doubt     TEXT NOT NULL,
    windows   INTEGER NOT NULL,
    vectors   BLOB NOT NULL, -- little-endian float32, window after window
    PRIMARY KEY (story_id, encoder)
) STRICT;

CREATE TRIGGER text_changed AFTER UPDATE OF digest ON stories BEGIN
    UPDATE stories SET predicted_by = '' WHERE id = new.id;
    DELETE FROM readings WHERE story_id = new.id;
END;

-- The last row that is not proposed is in use; with none, the built-in classifier is.
CREATE TABLE classifiers (
    position  INTEGER PRIMARY KEY,
    proposed  INTEGER NOT NULL,
    id        TEXT NOT NULL, -- empty for the built-in classifier
    data      BLOB
) STRICT;

-- Vector stores keep a story's genres with its points.
CREATE TRIGGER genres_changed AFTER UPDATE OF tags, row_tags, predicted ON stories
WHEN new.revision != 0 AND coalesce(new.tags, new.row_tags, new.predicted) != coalesce(old.tags, old.row_tags, old.predicted) BEGIN
    UPDATE stories SET revision = random() WHERE id = new.id;
END;
