package evidence

import (
	"cmp"
	"slices"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/ask/query"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/story"
)

// Found is what was found for a question.
type Found struct {
	Query query.Query
	// Rankings has the candidates for each of the query's parts, best first.
	Rankings [][]Candidate
	// Evidence is what the chat model should read, in story order.
	Evidence []story.Passage
	// Silent is set if the stories most likely have no answer.
	Silent bool
	// Doubt is set if somebody else seems to have done what the question asks about.
	Doubt *query.Doubt

	books        concordance.Books
	quoteWeights Clues
}

// Length is the words of the story that the best candidate is from.
func (f Found) Length() int {
	if len(f.Rankings) == 0 || len(f.Rankings[0]) == 0 {
		return 0
	}
	return f.Rankings[0][0].skim.book.Length
}

// choose takes the likeliest candidates, until they are likely enough to hold the answer or fill the budget.
func choose(rankings [][]Candidate, effort effort) []story.Passage {
	var likeliest []story.Passage
	for _, ranking := range rankings {
		chance := 0.0
		for _, c := range ranking {
			if chance < effort.enough {
				likeliest, chance = append(likeliest, c.Passage), chance+c.Score
			}
		}
	}
	slices.SortStableFunc(likeliest, func(a, b story.Passage) int { return cmp.Compare(b.Score, a.Score) })
	return retrieve.Fill(likeliest, effort.words)
}

// Quote returns the sentences around the reader model's best pick, with that marked. Without that model it is the best window.
func (f Found) Quote() *story.Line {
	if len(f.Evidence) == 0 {
		return nil
	}
	worth := func(c Candidate) float64 { return c.Clues.worth(f.quoteWeights) }
	picked := slices.DeleteFunc(slices.Clone(f.Rankings[0]), func(c Candidate) bool { return c.Pick == nil })
	if len(picked) == 0 {
		return &story.Line{Passage: f.Rankings[0][0].Passage, Marks: []story.Span{}}
	}
	best := slices.MaxFunc(picked, func(a, b Candidate) int { return cmp.Compare(worth(a), worth(b)) })
	line := story.Line{Passage: best.Passage, Marks: []story.Span{best.Pick.Span}}
	kept := split.WholeSentences(line.Text, story.Span{Start: best.Pick.Start - line.Start, End: best.Pick.End - line.Start})
	line.Text, line.Span = kept.Of(line.Text), story.Span{Start: line.Start + kept.Start, End: line.Start + kept.End}
	return &line
}
