-- The author follows this, unless a person has made it another.
ALTER TABLE stories ADD COLUMN file_author TEXT NOT NULL DEFAULT '';
UPDATE stories SET file_author = author;
-- Set while file_title only stands in for a heading.
ALTER TABLE stories ADD COLUMN untitled INTEGER NOT NULL DEFAULT 0;
-- A failure that is dismissed keeps its error, so that it can be listed again.
ALTER TABLE files ADD COLUMN dismissed INTEGER NOT NULL DEFAULT 0;

-- A story's highest version is its current text, and lacks the columns from title on.
CREATE TABLE history (
    story_id   TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    version    INTEGER NOT NULL,
    saved_at   TEXT NOT NULL,
    origin     TEXT NOT NULL,
    words      INTEGER NOT NULL,
    path       TEXT NOT NULL,
    row_id     TEXT NOT NULL,
    digest     BLOB NOT NULL,
    lasting    INTEGER NOT NULL DEFAULT 0,
    -- Set while its file still has this text, which a Replace or a restore has displaced.
    overruled  INTEGER NOT NULL DEFAULT 0,
    undo       BLOB, -- what the Replace that made it changed
    title      TEXT,
    author     TEXT,
    sketch     TEXT, -- a JSON array
    chapters   BLOB, -- JSON, in gzip
    pieces     TEXT, -- a JSON array of the hashes of its text's pieces
    PRIMARY KEY (story_id, version)
) STRICT;
CREATE INDEX overruled_by_path ON history (path, row_id) WHERE overruled;
CREATE INDEX overruled_by_digest ON history (digest) WHERE overruled;

INSERT INTO history (story_id, version, saved_at, origin, words, path, row_id, digest)
SELECT id, 1, added_at, 'save', words, path, row_id, digest FROM stories;

-- A story's versions share the pieces that they have in common. None depends on another, so any can be thinned out.
CREATE TABLE history_pieces (
    story_id  TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    hash      INTEGER NOT NULL,
    text      BLOB NOT NULL, -- in gzip
    PRIMARY KEY (story_id, hash)
) STRICT;
