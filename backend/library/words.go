package library

import (
	"context"
	"encoding/json"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

// matchesInScope selects the passages that match the FTS5 query ?1, in the stories ?2 from chapter ?3 to ?4,
// that end by their story's byte in the JSON object ?5. A genre is left to those ids, which a resolved scope has narrowed to it.
const matchesInScope = `
	FROM passage_words CROSS JOIN passages p ON p.id = passage_words.rowid
	WHERE passage_words MATCH ?1
		AND (?2 = '[]' OR +p.story_id IN (SELECT value FROM json_each(?2)))
		AND p.chapter >= ?3 AND (?4 = 0 OR p.chapter <= ?4)
		AND (?5 = '{}' OR p.end_byte <= coalesce(?5 ->> ('$.' || json_quote(p.story_id)), p.end_byte))`

func inScope(query string, filter vector.Filter, more ...any) []any {
	ends := []byte("{}")
	if len(filter.Ends) > 0 {
		ends, _ = json.Marshal(filter.Ends) // strings and numbers always encode
	}
	return append([]any{query, jsonArray(filter.StoryIDs), filter.FromChapter, filter.UntilChapter, string(ends)}, more...)
}

// SearchWords ranks the passages that hold any of the words, by BM25.
func (l *Library) SearchWords(ctx context.Context, words []string, filter vector.Filter, limit int) ([]vector.Hit, error) {
	if len(words) == 0 {
		return nil, nil
	}
	hitFields := func(h *vector.Hit) []any { return []any{&h.PassageID, &h.Score} }
	return collect(ctx, l, hitFields, `SELECT p.id, -bm25(passage_words) AS score`+matchesInScope+` ORDER BY score DESC, p.id LIMIT ?6`,
		inScope(query(words, "OR"), filter, limit)...)
}

// SearchPhrases finds the stories with a passage that holds all of the phrases. It returns
// the best few such passages of each of the best stories, and counts all of the stories.
func (l *Library) SearchPhrases(ctx context.Context, phrases []string, filter vector.Filter, stories, each int) (lines []story.Line, total int, err error) {
	type hit struct {
		id      int64
		storyID string
	}
	all := query(phrases, "AND")
	hits, err := collect(ctx, l, func(h *hit) []any { return []any{&h.id, &h.storyID} },
		`SELECT p.id, p.story_id`+matchesInScope+` ORDER BY bm25(passage_words), p.id`, inScope(all, filter)...)
	if err != nil {
		return nil, 0, err
	}
	var best []int64
	room := map[string]int{}
	for _, h := range hits {
		if _, met := room[h.storyID]; !met && len(room) < stories {
			room[h.storyID] = each
		}
		if room[h.storyID]--; room[h.storyID] >= 0 {
			best = append(best, h.id)
		}
	}
	lines, err = l.marked(ctx, all, best)
	return lines, len(room), err
}

// Writes reports whether any passage holds a phrase. The index has only stems, so a lone word is also looked for as it is spelt.
func (l *Library) Writes(ctx context.Context, phrase string, filter vector.Filter) (written bool, err error) {
	err = l.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1`+matchesInScope+` AND (instr(?6, ' ') OR instr(lower(p.text), lower(?6))))`,
		inScope(query([]string{phrase}, ""), filter, phrase)...).Scan(&written)
	return written, l.explain(err)
}

// marked returns passages with the places where a query matches them.
func (l *Library) marked(ctx context.Context, query string, ids []int64) ([]story.Line, error) {
	const mark = "\xff" // which UTF-8 never holds
	type highlighted struct {
		story.StoredPassage
		text string
	}
	fields := func(h *highlighted) []any { return append(storedPassageFields(&h.StoredPassage), &h.text) }
	rows, err := collect(ctx, l, fields, `
		SELECT `+passageColumns+`, highlight(passage_words, 0, ?3, ?3) FROM json_each(?2) wanted
		CROSS JOIN passage_words ON passage_words.rowid = wanted.value
		CROSS JOIN passages p ON p.id = wanted.value CROSS JOIN stories s ON s.id = p.story_id
		WHERE passage_words MATCH ?1`, query, jsonArray(ids), mark)
	lines := make([]story.Line, len(rows))
	for i, row := range rows {
		lines[i].Passage = row.Passage
		at := row.Start
		for n, piece := range strings.Split(row.text, mark) {
			if n%2 == 1 {
				lines[i].Marks = append(lines[i].Marks, story.Span{Start: at, End: at + len(piece)})
			}
			at += len(piece)
		}
	}
	return lines, err
}

// query quotes each phrase, so that a word such as NEAR is never read as an operator.
func query(phrases []string, operator string) string {
	quoted := make([]string, len(phrases))
	for i, phrase := range phrases {
		quoted[i] = `"` + strings.ReplaceAll(phrase, `"`, `""`) + `"`
	}
	return strings.Join(quoted, " "+operator+" ")
}
