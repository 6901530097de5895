CREATE TABLE chats (
    id     TEXT PRIMARY KEY,
    title  TEXT NOT NULL
) STRICT;

CREATE TABLE turns (
    -- Grows with each turn that is saved, so it orders chats whatever the clock does.
    serial    INTEGER PRIMARY KEY,
    id        TEXT NOT NULL UNIQUE,
    chat_id   TEXT NOT NULL REFERENCES chats ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    repeats   TEXT NOT NULL,
    asked_at  TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    -- The lines that a search reads, so that it decodes no answer.
    said      TEXT NOT NULL,
    question  TEXT NOT NULL, -- JSON
    answer    TEXT NOT NULL  -- JSON
) STRICT;
CREATE INDEX turns_by_chat ON turns (chat_id, position);

CREATE TABLE turn_stories (
    turn_id   TEXT NOT NULL REFERENCES turns (id) ON DELETE CASCADE,
    story_id  TEXT NOT NULL, -- no foreign key: a chat outlives its stories
    PRIMARY KEY (turn_id, story_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX turn_stories_by_story ON turn_stories (story_id);

CREATE TABLE kept_answers (
    story_id  TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    key       TEXT NOT NULL,
    answer    TEXT NOT NULL, -- JSON
    PRIMARY KEY (story_id, key)
) STRICT;

-- An answer holds its story's words, title and chapter numbers.
CREATE TRIGGER answers_outdated AFTER UPDATE OF digest, title ON stories
WHEN new.digest != old.digest OR new.title != old.title BEGIN
    DELETE FROM kept_answers WHERE story_id = new.id;
END;

-- A text is saved with REPLACE, so the old row can only be seen beforehand.
CREATE TRIGGER chapters_changed BEFORE INSERT ON texts
WHEN new.chapters != (SELECT chapters FROM texts WHERE story_id = new.story_id) BEGIN
    DELETE FROM kept_answers WHERE story_id = new.story_id;
END;
