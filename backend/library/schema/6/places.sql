-- The byte from which the text is withheld from answers; NULL for no spoiler limit.
ALTER TABLE stories ADD COLUMN spoiler_end INTEGER;
-- Set while the reading place is the limit, in place of spoiler_end.
ALTER TABLE stories ADD COLUMN spoiler_follows INTEGER NOT NULL DEFAULT 0;
-- The byte that the reader showed last, which a search or a citation takes away from position.
ALTER TABLE stories ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
UPDATE stories SET shown = position;

-- A vector store's copies lack the byte that each passage ends at, by which a limit filters them.
UPDATE stories SET revision = random() WHERE revision != 0;
