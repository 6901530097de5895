package library

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"os"

	"storyshelf/backend/story"
)

// Deriver works out what the library keeps of a story beside its text.
type Deriver func(story.Document) ([]story.Passage, story.Sketch)

// Repair writes the library afresh: what people made is copied, and the rest is derived from it
// again. Sound vectors are kept, and the others queued. Nothing else may have the library open.
// The new file takes the old one's place last, so that a failure or a kill changes nothing.
func Repair(ctx context.Context, path string, derive Deriver) error {
	fresh := path + ".repair"
	discard := func() {
		for _, suffix := range []string{"-wal", "-shm", "", ".lock"} {
			os.Remove(fresh + suffix)
		}
	}
	discard()
	defer discard()
	if err := rewrite(ctx, path, fresh, derive); isDamage(err) {
		return story.Errorf(story.CodeInternal,
			"The library at %s is damaged where it cannot be rebuilt, and is left as it was; save what is sound with `storyshelf export`, move the library away, and add the export.", path).Because(err)
	} else if err != nil {
		return err
	}
	return os.Rename(fresh, path)
}

func rewrite(ctx context.Context, from, to string, derive Deriver) (err error) {
	old, err := Open(ctx, from)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, old.Close()) }()
	fresh, err := Open(ctx, to)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, fresh.Close()) }()

	if err := fresh.copyTables(ctx, from); err != nil {
		return fresh.explain(err)
	}
	ids, err := collect(ctx, fresh, itself[string], `SELECT id FROM stories ORDER BY rowid`)
	for _, id := range ids {
		if err := fresh.rederive(ctx, id, old, derive); err != nil {
			return err
		}
	}
	// The old log would be taken for the new file's, and the new one left behind.
	return errors.Join(err, fresh.emptyLog(ctx), old.emptyLog(ctx))
}

// copyTables copies every table that cannot be made again, so one that a later format adds is safe unasked.
func (l *Library) copyTables(ctx context.Context, from string) error {
	conn, err := l.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// No index may be read, as it may be what is damaged. A table without rowids ignores NOT INDEXED,
	// and with no condition at all SQLite copies a table's indexes as they are.
	copies, err := scanAll(ctx, conn, itself[string], `
		SELECT format('DELETE FROM main.%s; INSERT INTO main.%s SELECT * FROM old.%s %s WHERE true', name, name, name,
			iif(wr, 'INDEXED BY sqlite_autoindex_' || name || '_1', 'NOT INDEXED'))
		FROM pragma_table_list WHERE schema = 'main' AND type = 'table'
		AND name NOT IN ('sqlite_schema', 'passages', 'vectors', 'sketches', 'readings', 'kept_answers')`)
	if err != nil {
		return err
	}
	if _, err := conn.ExecContext(ctx, `PRAGMA foreign_keys = off; PRAGMA synchronous = normal; ATTACH ? AS old`, from); err != nil {
		return err
	}
	for _, statements := range copies {
		if _, err := conn.ExecContext(ctx, statements); err != nil {
			return err
		}
	}
	_, err = conn.ExecContext(ctx, `DETACH old`)
	return err
}

func (l *Library) rederive(ctx context.Context, id string, old *Library, derive Deriver) error {
	doc, err := l.Document(ctx, id)
	if err != nil {
		return err
	}
	passages, sketch := derive(doc)
	known, err := vectorsByText(ctx, old.db, id)
	if err != nil && !isDamage(err) {
		return old.explain(err)
	}
	maps.DeleteFunc(known, func(_ string, vector any) bool { return new(embedding).Scan(vector) != nil })
	return l.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `INSERT INTO sketches SELECT ?, value FROM json_each(?)`, id, jsonArray(sketch)); err != nil {
			return err
		}
		return insertPassages(ctx, tx, id, passages, known)
	})
}
