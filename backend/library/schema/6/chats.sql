-- The kept answers that each chat holds a copy of.
CREATE TABLE chat_answer_keys (
    chat_id  TEXT NOT NULL REFERENCES chats ON DELETE CASCADE,
    key      TEXT NOT NULL,
    PRIMARY KEY (chat_id, key)
) STRICT, WITHOUT ROWID;

INSERT OR IGNORE INTO chat_answer_keys
SELECT chat_id, key FROM kept_answers kept JOIN turn_stories USING (story_id) JOIN turns ON turns.id = turn_id
WHERE instr(turns.answer, kept.answer -> 'answer');

-- Format 5 left a removed story's text in the saved prompts.
UPDATE turns SET answer = json_remove(answer, '$.trace.prompt')
WHERE id IN (SELECT turn_id FROM turn_stories WHERE story_id NOT IN (SELECT id FROM stories));
