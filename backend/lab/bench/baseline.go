package bench

import (
	"context"
	"slices"
	"strings"
	"time"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
)

// The usual design of a local document chat.
const (
	chunkChars  = 1000
	chunksGiven = 4
	concisely   = "Answer the question from the context. Be concise."
)

// baseline gives a chat server the chunks that are nearest to a question.
type baseline struct {
	probe  parts
	exam   eval.Exam
	server *ollama
	store  *exact.Store
	chunks map[string][]story.Passage // by story id
}

func newBaseline(probe parts, exam eval.Exam, server *ollama) baseline {
	return baseline{probe: probe, exam: exam, server: server, store: exact.New(), chunks: map[string][]story.Passage{}}
}

func (b baseline) ask(ctx context.Context, q quiz.Question) (eval.Result, error) {
	doc := b.exam.Story(q)
	if err := b.index(ctx, doc); err != nil {
		return eval.Result{}, err
	}
	start := time.Now()
	query, err := b.probe.EmbedQuery(ctx, q.Text)
	if err != nil {
		return eval.Result{}, err
	}
	hits, err := b.store.Search(ctx, query, vector.Filter{StoryIDs: []string{doc.ID}}, chunksGiven)
	if err != nil {
		return eval.Result{}, err
	}
	var (
		given  []story.Passage
		prompt strings.Builder
	)
	prompt.WriteString("Context:\n")
	for _, hit := range hits {
		chunk := b.chunks[doc.ID][hit.PassageID]
		given = append(given, chunk)
		prompt.WriteString(chunk.Text + "\n\n")
	}
	found := time.Since(start)
	answer, err := b.server.chat(ctx, start, concisely, prompt.String()+"Question: "+q.Text)
	return b.exam.Mark(q, given, found, answer), err
}

// index is not timed, as the shelf's own indexing is not.
func (b baseline) index(ctx context.Context, doc story.Document) error {
	if b.chunks[doc.ID] != nil {
		return nil
	}
	chunks := chunksOf(doc)
	texts := make([]string, len(chunks))
	for i, chunk := range chunks {
		texts[i] = chunk.Text
	}
	vectors, err := b.probe.EmbedPassages(ctx, texts)
	if err != nil {
		return err
	}
	set := vector.Set{StoryID: doc.ID}
	for i, v := range vectors {
		set.Points = append(set.Points, vector.Point{PassageID: int64(i), Vector: v})
	}
	b.chunks[doc.ID] = chunks
	return b.store.Put(ctx, set)
}

func chunksOf(doc story.Document) (chunks []story.Passage) {
	end := 0
	for chars := range slices.Chunk([]rune(doc.Text), chunkChars) {
		text := string(chars)
		chunks = append(chunks, story.Passage{StoryID: doc.ID, Text: text, Span: story.Span{Start: end, End: end + len(text)}})
		end += len(text)
	}
	return chunks
}
