ALTER TABLE stories ADD COLUMN row_id TEXT NOT NULL DEFAULT '';
-- A JSON array of the genres that its table gave it; NULL if none did.
ALTER TABLE stories ADD COLUMN row_tags TEXT;
-- The title follows this, unless a person has made it another.
ALTER TABLE stories ADD COLUMN file_title TEXT NOT NULL DEFAULT '';
ALTER TABLE stories ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stories ADD COLUMN draft_of TEXT REFERENCES stories ON DELETE SET NULL;
-- How many of its passages have no vector. Counting them for each batch would take quadratic time.
ALTER TABLE stories ADD COLUMN unindexed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stories ADD COLUMN cancelled INTEGER NOT NULL DEFAULT 0;
-- SHA-256 of the text with each run of white space as one space, as formats differ in that.
ALTER TABLE stories ADD COLUMN words_digest BLOB;
ALTER TABLE library ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;

UPDATE stories SET file_title = title, unindexed = (
    SELECT count(*) FROM passages p JOIN vectors v ON v.passage_id = p.id WHERE p.story_id = stories.id AND v.vector IS NULL
);

DROP INDEX stories_by_path;
CREATE INDEX stories_by_path ON stories (path, row_id);
CREATE INDEX stories_by_words ON stories (words_digest);
CREATE INDEX stories_by_draft ON stories (draft_of);

DROP TRIGGER genres_changed;
CREATE TRIGGER genres_changed AFTER UPDATE OF tags, row_tags, predicted ON stories
WHEN new.revision != 0 AND coalesce(new.tags, new.row_tags, new.predicted) != coalesce(old.tags, old.row_tags, old.predicted) BEGIN
    UPDATE stories SET revision = random() WHERE id = new.id;
END;

CREATE TABLE labels (
    story_id  TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    label     TEXT NOT NULL,
    PRIMARY KEY (story_id, label)
) STRICT, WITHOUT ROWID;
CREATE INDEX labels_by_name ON labels (label);

CREATE TABLE sketches (
    story_id  TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    hash      INTEGER NOT NULL
) STRICT;
CREATE INDEX sketches_by_story ON sketches (story_id);
CREATE INDEX sketches_by_hash ON sketches (hash);

-- Enough to know a removed story again, and none of its text.
CREATE TABLE removed (
    path    TEXT NOT NULL,
    row_id  TEXT NOT NULL,
    digest  BLOB NOT NULL,
    sketch  TEXT NOT NULL, -- a JSON array
    PRIMARY KEY (path, row_id, digest)
) STRICT;
CREATE INDEX removed_by_digest ON removed (digest);

-- Every file that has been offered to the library.
CREATE TABLE files (
    path      TEXT PRIMARY KEY,
    label     TEXT NOT NULL,
    stamp     TEXT NOT NULL,
    watched   INTEGER NOT NULL,
    waiting   INTEGER NOT NULL,
    -- A watched file keeps its stamp through a cancel, or the watcher would queue it again.
    cancelled INTEGER NOT NULL,
    -- Readings that began and never ended.
    attempts  INTEGER NOT NULL,
    error     TEXT NOT NULL
) STRICT;

CREATE TABLE watched_folders (path TEXT PRIMARY KEY) STRICT;
