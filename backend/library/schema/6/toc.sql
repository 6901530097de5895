-- A JSON array of what a person has said of the chapters; texts.chapters has it applied.
ALTER TABLE stories ADD COLUMN corrections TEXT NOT NULL DEFAULT '[]';
-- Set until a person has taken or declined the chapters that are found today.
ALTER TABLE stories ADD COLUMN old_chapters INTEGER NOT NULL DEFAULT 0;
UPDATE stories SET old_chapters = true;

ALTER TABLE passages ADD COLUMN heading TEXT NOT NULL DEFAULT '';
WITH headings AS MATERIALIZED (
    SELECT story_id, key + 1 AS chapter, coalesce(value ->> 'title', '') AS title
    FROM texts, json_each(chapters) WHERE json_array_length(chapters) > 1
)
UPDATE passages SET heading = iif(trim(title, '0123456789IVXLC.') = '', 'Chapter ' || iif(title = '', headings.chapter, title), title)
FROM headings WHERE headings.story_id = passages.story_id AND headings.chapter = passages.chapter;
