package evidence

import (
	"cmp"
	"slices"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/ask/query"
	"storyshelf/backend/ask/retrieve"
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
	// Untold is the one of two questions that they have none for, and that Query has lost.
	Untold string

	books        concordance.Books
	chapters     story.Chapters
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

// Mentions returns where the stories name somebody, under any of their names.
func (f Found) Mentions(name string) (mentions []story.Passage) {
	for _, book := range f.books {
		for _, span := range book.Mentions(name) {
			mentions = append(mentions, story.Passage{StoryID: book.ID, Span: span})
		}
	}
	return mentions
}

// Named returns those of the question's names that are a character's.
func (f Found) Named() (named []string) {
	for _, part := range f.Query.Parts {
		for _, name := range part.Names {
			if f.books.HavePerson(name) && !slices.Contains(named, name) {
				named = append(named, name)
			}
		}
	}
	return named
}

// Introduction is a Quote that says who somebody is, if the story of the best candidate has one in the chapters that were asked about.
func (f Found) Introduction(name string) (quote *story.Line, upToIt string) {
	if len(f.Evidence) == 0 {
		return nil, ""
	}
	book := f.Rankings[0][0].skim.book
	sentence := book.Introduction(name)
	if sentence == nil || !f.chapters.Has(sentence.Chapter) {
		return nil, ""
	}
	return &story.Line{Passage: *sentence, Marks: []story.Span{}}, book.Text[:sentence.End]
}

// Quote returns the sentences around the reader model's best pick, with that marked, and the story up to their end.
// Without that model it is the best window.
func (f Found) Quote() (quote *story.Line, upToIt string) {
	if len(f.Evidence) == 0 {
		return nil, ""
	}
	best := f.Rankings[0][0]
	line := story.Line{Passage: best.Passage, Marks: []story.Span{}}
	worth := func(c Candidate) float64 { return c.Clues.worth(f.quoteWeights) }
	if picked := slices.DeleteFunc(slices.Clone(f.Rankings[0]), func(c Candidate) bool { return c.Pick == nil }); len(picked) > 0 {
		best = slices.MaxFunc(picked, func(a, b Candidate) int { return cmp.Compare(worth(a), worth(b)) })
		line = retrieve.MarkedSentences(story.Line{Passage: best.Passage, Marks: []story.Span{best.Pick.Span}})
	}
	return &line, best.skim.book.Text[:line.End]
}
