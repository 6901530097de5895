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
