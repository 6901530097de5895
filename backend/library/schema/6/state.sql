-- Stored, as the position alone forgets that a story was finished once it is paged back in.
ALTER TABLE stories ADD COLUMN state TEXT NOT NULL DEFAULT 'unread';
-- Set while the state is the one that a person chose.
ALTER TABLE stories ADD COLUMN state_marked INTEGER NOT NULL DEFAULT 0;

-- Release 1.0.0 kept the top of the screen even at the end. backup.stateOf has the same rule for its exports.
UPDATE stories SET state = iif(position >= max(length - 2000, length / 2), 'finished', 'reading')
FROM (SELECT story_id, chapters ->> '$[#-1].end' AS length FROM texts) WHERE story_id = id AND position > 0;
