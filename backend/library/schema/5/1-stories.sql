-- Each table has its columns in the order that release 1.0.0 gave them, as a repair copies them by position.

CREATE TABLE library (
    -- Tells this library from others on one Qdrant server.
    id        TEXT NOT NULL,
    -- The model that made the vectors.
    embedder  TEXT NOT NULL,
    paused    INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO library (id, embedder) VALUES (lower(hex(randomblob(16))), 'e5-small-v2');

CREATE TABLE stories (
    id                TEXT PRIMARY KEY,
    title             TEXT NOT NULL,
    author            TEXT NOT NULL,
    path              TEXT NOT NULL,
    words             INTEGER NOT NULL,
    digest            BLOB NOT NULL UNIQUE, -- SHA-256 of the text
    added_at          TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    -- Drawn anew whenever the story's vectors change; 0 while it has none.
    revision          INTEGER NOT NULL DEFAULT (random()),
    -- A JSON array of the genres that a person set; NULL if nobody has.
    tags              TEXT,
    predicted         TEXT NOT NULL DEFAULT '',
    predicted_unsure  INTEGER NOT NULL DEFAULT 0,
    -- The classifier that has judged the present text.
    predicted_by      TEXT NOT NULL DEFAULT '',
    row_id            TEXT NOT NULL DEFAULT '',
    -- A JSON array of the genres that its table gave it; NULL if none did.
    row_tags          TEXT,
    -- The title follows this, unless a person has made it another.
    file_title        TEXT NOT NULL DEFAULT '',
    position          INTEGER NOT NULL DEFAULT 0,
    draft_of          TEXT REFERENCES stories ON DELETE SET NULL,
    -- How many of its passages have no vector. Counting them for each batch would take quadratic time.
    unindexed         INTEGER NOT NULL DEFAULT 0,
    cancelled         INTEGER NOT NULL DEFAULT 0,
    -- SHA-256 of the text with each run of white space as one space, as formats differ in that.
    words_digest      BLOB
) STRICT;
CREATE INDEX stories_by_path ON stories (path, row_id);
CREATE INDEX stories_by_words ON stories (words_digest);
CREATE INDEX stories_by_draft ON stories (draft_of);

-- Apart from stories, so that listing the library reads no text.
CREATE TABLE texts (
    story_id  TEXT PRIMARY KEY REFERENCES stories ON DELETE CASCADE,
    chapters  TEXT NOT NULL, -- JSON: [{title, start, end}]
    text      TEXT NOT NULL
) STRICT;

CREATE TABLE labels (
    story_id  TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    label     TEXT NOT NULL,
    PRIMARY KEY (story_id, label)
) STRICT, WITHOUT ROWID;
CREATE INDEX labels_by_name ON labels (label);
