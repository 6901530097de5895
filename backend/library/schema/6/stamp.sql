-- Changes whenever a story leaves, in the same transaction. Copies made under another stamp may hold that story.
ALTER TABLE library ADD COLUMN stamp TEXT NOT NULL DEFAULT '';
UPDATE library SET stamp = lower(hex(randomblob(16)));

CREATE TRIGGER story_left AFTER DELETE ON stories BEGIN
    UPDATE library SET stamp = lower(hex(randomblob(16)));
END;
