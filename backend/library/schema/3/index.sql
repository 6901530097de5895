CREATE TABLE library (
    -- Tells this library from others on one Qdrant server.
    id        TEXT NOT NULL,
    -- The model that made the vectors.
    embedder  TEXT NOT NULL
) STRICT;
INSERT INTO library VALUES (lower(hex(randomblob(16))), 'e5-small-v2');

-- A story with no vectors has revision 0.
UPDATE stories SET revision = 0 WHERE NOT EXISTS (
    SELECT 1 FROM passages p JOIN vectors v ON v.passage_id = p.id WHERE p.story_id = stories.id AND v.vector NOT NULL
);

-- Vector stores keep a story's genres with its points.
CREATE TRIGGER genres_changed AFTER UPDATE OF tags, predicted ON stories
WHEN new.revision != 0 AND coalesce(new.tags, new.predicted) != coalesce(old.tags, old.predicted) BEGIN
    UPDATE stories SET revision = random() WHERE id = new.id;
END;
