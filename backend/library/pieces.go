package library

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/binary"
	"io"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// storePieces stores those pieces of a text that its story lacks, and returns the hashes of all.
func storePieces(ctx context.Context, tx *sql.Tx, id, text string) (hashes []int64, err error) {
	stored, err := scanAll(ctx, tx, itself[int64], `SELECT hash FROM history_pieces WHERE story_id = ? ORDER BY hash`, id)
	if err != nil {
		return nil, err
	}
	for piece := range terms.Pieces(text) {
		hash := int64(binary.BigEndian.Uint64(digestOf(piece)))
		hashes = append(hashes, hash)
		if _, found := slices.BinarySearch(stored, hash); found {
			continue
		}
		if _, err := tx.ExecContext(ctx, `INSERT OR IGNORE INTO history_pieces VALUES (?, ?, ?)`, id, hash, packed([]byte(piece))); err != nil {
			return nil, err
		}
	}
	return hashes, nil
}

// assemble returns what can be read of an earlier version's text. Its digest tells whether that is all.
func assemble(ctx context.Context, db querier, id string, version int) (string, error) {
	pieces, err := scanAll(ctx, db, itself[[]byte], `
		SELECT p.text FROM history h, json_each(h.pieces) wanted
		CROSS JOIN history_pieces p ON p.story_id = h.story_id AND p.hash = wanted.value
		WHERE h.story_id = ? AND h.version = ? ORDER BY wanted.key`, id, version)
	var text strings.Builder
	for _, piece := range pieces {
		text.Write(unpacked(piece))
	}
	return text.String(), err
}

// dropLoosePieces deletes a story's pieces that none of its versions has.
func dropLoosePieces(ctx context.Context, tx *sql.Tx, id string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM history_pieces WHERE story_id = ?1
		AND hash NOT IN (SELECT value FROM history, json_each(pieces) WHERE story_id = ?1)`, id)
	return err
}

// moveVersions gives a story another's versions from above a number, and adds shift to their numbers.
func moveVersions(ctx context.Context, tx *sql.Tx, from, to string, above, shift int) error {
	_, err := tx.ExecContext(ctx, `
		INSERT OR IGNORE INTO history_pieces SELECT ?2, hash, text FROM history_pieces WHERE story_id = ?1
			AND hash IN (SELECT value FROM history, json_each(pieces) WHERE story_id = ?1 AND version > ?3);
		UPDATE history SET story_id = ?2, version = version + ?4 WHERE story_id = ?1 AND version > ?3`, from, to, above, shift)
	return err
}

func packed(data []byte) []byte {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, _ = packer.Write(data) // a Buffer cannot fail
	_ = packer.Close()
	return file.Bytes()
}

// unpacked returns nothing of damaged data.
func unpacked(data []byte) []byte {
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(unpacker)
	}
	if err != nil {
		return nil
	}
	return data
}
