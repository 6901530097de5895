-- The classifiers become numbered versions, which are kept when another is put to use.
-- The proposal has no number yet. Version 0 is the built-in classifier, and is always there.
ALTER TABLE classifiers ADD COLUMN version INTEGER;
-- The version that was in use when this one was applied, or the proposal begun.
ALTER TABLE classifiers ADD COLUMN parent INTEGER;
-- Orders the versions by when each was last put to use. The highest is in use.
ALTER TABLE classifiers ADD COLUMN used INTEGER;
ALTER TABLE classifiers ADD COLUMN applied_at TEXT NOT NULL DEFAULT '';

UPDATE classifiers SET parent = (
    SELECT count(*) FROM classifiers earlier WHERE NOT earlier.proposed AND earlier.position < classifiers.position
);
UPDATE classifiers SET version = parent + 1, used = parent + 1 WHERE NOT proposed;
INSERT INTO classifiers (proposed, id, version, used) VALUES (false, '', 0, 0);
