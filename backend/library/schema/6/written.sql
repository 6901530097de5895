-- What chat models wrote on the sections of a story. A note outlives any edit that leaves its section's text alone.
CREATE TABLE notes (
    story_id  TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    section   BLOB NOT NULL, -- SHA-256 of its text
    model     TEXT NOT NULL,
    facts     TEXT NOT NULL, -- JSON: [{text, support}]
    PRIMARY KEY (story_id, section, model)
) STRICT, WITHOUT ROWID;

-- Set from when a story's guide is begun until it is finished or cancelled, so that it goes on after a kill.
ALTER TABLE stories ADD COLUMN guide_wanted INTEGER NOT NULL DEFAULT 0;
