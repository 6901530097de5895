-- A person's own note on the story.
ALTER TABLE stories ADD COLUMN remark TEXT NOT NULL DEFAULT '';
-- A JSON array of what a person has said of the characters, oldest first.
ALTER TABLE stories ADD COLUMN cast_corrections TEXT NOT NULL DEFAULT '[]';
