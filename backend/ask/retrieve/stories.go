package retrieve

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

const (
	linesShown = 3
	// Stories that have the words are all worth showing, but every story is somewhat near in meaning.
	storiesByWords   = 100
	storiesByMeaning = 20
	// meaningDepth leaves room for other stories beside a novel that is all about the subject.
	meaningDepth = 500
)

// PhraseIndex finds the passages that hold every one of some phrases.
type PhraseIndex interface {
	SearchPhrases(ctx context.Context, phrases []string, filter vector.Filter, stories, each int) (lines []story.Line, total int, err error)
}

// StoriesByWords finds the stories where all the words of an understood query stand
// close together, and those in quotation marks side by side.
func StoriesByWords(ctx context.Context, index PhraseIndex, q story.Question) (story.Found, error) {
	if q.Scope.MatchesNothing() {
		return story.Found{}, nil
	}
	const repeats = 2 // a sentence is in about this many passages
	lines, total, err := index.SearchPhrases(ctx, phrasesIn(q.Text), filterFor(q.Scope, story.Chapters{}), storiesByWords, repeats*linesShown)
	for i, line := range lines {
		lines[i] = MarkedSentences(line)
	}
	return story.Found{Matches: group(lines, storiesByWords), Total: total}, err
}

// StoriesByMeaning finds the stories with the passages that are nearest to an understood query.
func (r Retriever) StoriesByMeaning(ctx context.Context, q story.Question) (story.Found, error) {
	if q.Scope.MatchesNothing() || r.Vectors == nil {
		return story.Found{}, nil
	}
	query, err := r.Embedder.EmbedQuery(ctx, q.Text)
	if err != nil {
		return story.Found{}, err
	}
	hits, err := r.Vectors.Search(ctx, query, filterFor(q.Scope, story.Chapters{}), meaningDepth)
	if err != nil {
		return story.Found{}, err
	}
	passages, err := r.Library.Passages(ctx, passageIDs(hits))
	var lines []story.Line
	for _, hit := range hits {
		if passage, exists := passages[hit.PassageID]; exists {
			lines = append(lines, story.Line{Passage: passage, Marks: []story.Span{}})
		}
	}
	matches := group(lines, storiesByMeaning)
	return story.Found{Matches: matches, Total: len(matches)}, err
}

func phrasesIn(query string) (phrases []string) {
	for i, part := range strings.Split(strings.NewReplacer("“", `"`, "”", `"`).Replace(query), `"`) {
		pieces := strings.Fields(part)
		if isQuoted := i%2 == 1; isQuoted {
			pieces = []string{part}
		}
		for _, piece := range pieces {
			if words := terms.Words(piece); len(words) > 0 {
				phrases = append(phrases, strings.Join(words, " "))
			}
		}
	}
	return phrases
}

// MarkedSentences drops the sentences before a line's first mark and after its last.
func MarkedSentences(line story.Line) story.Line {
	if len(line.Marks) == 0 {
		return line
	}
	from, to := line.Marks[0].Start-line.Start, line.Marks[len(line.Marks)-1].End-line.Start
	kept := split.WholeSentences(line.Text, story.Span{Start: from, End: to})
	line.Text, line.Span = kept.Of(line.Text), story.Span{Start: line.Start + kept.Start, End: line.Start + kept.End}
	return line
}

// group gathers lines, which are best first, under the first few stories that they are from.
func group(lines []story.Line, stories int) []story.Match {
	var matches []story.Match
	for _, line := range lines {
		at := slices.IndexFunc(matches, func(m story.Match) bool { return m.StoryID == line.StoryID })
		if at < 0 {
			at, matches = len(matches), append(matches, story.Match{StoryID: line.StoryID})
		}
		shown := matches[at].Lines
		if len(shown) < linesShown && !slices.ContainsFunc(shown, func(better story.Line) bool { return overlap(better.Passage, line.Passage) }) {
			matches[at].Lines = append(matches[at].Lines, line)
		}
	}
	return first(matches, stories)
}
