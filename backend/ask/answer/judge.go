package answer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// All of these are in log-odds, and were set on FairytaleQA's train split.
const (
	// unrelated is the reranker's score for a passage that has nothing to do with the question.
	unrelated = -10.3
	// weakMatch is the score below which a passage may be about other people altogether.
	weakMatch = -2
	// closeMatch is the score of a passage that all but repeats the question. Any more is taken off the doubt.
	closeMatch = 5
	// unsupportedDoubt is added to the model's doubt when the passages hold none of its answer.
	unsupportedDoubt = 2
	// sectionDoubt is how much more the model doubts, right or wrong, after a section than after a few passages.
	sectionDoubt = 1.5
)

var (
	// innerName matches a capitalised word that does not open the question.
	innerName  = regexp.MustCompile(`\s\p{Lu}\pL+`)
	ofAFeeling = regexp.MustCompile(`^how .*\b(feel|feels|feeling|felt)\b`)
)

// outOfPlace reports whether a question is plainly about some other story, which spares the model's time.
// The bar is low, as the reranker scores a paraphrase nearly as badly.
func outOfPlace(found Findings) bool {
	best := bestLogOdds(found.Evidence)
	return best < unrelated || best < weakMatch && namesAStranger(found)
}

// doubtful reports whether a reply is more likely a guess than an answer. A small model hardly ever
// declines, but its odds of declining rise when the story is silent, so they are set against its own norm.
func doubtful(found Findings, reply string, doubt float64) bool {
	best := bestLogOdds(found.Evidence)
	if best >= weakMatch && ofAFeeling.MatchString(plain(found.Question)) {
		return false // Stories show feelings more often than they name them, so even a right answer is doubted.
	}
	const unmeasured = 0.5
	surplus := retrieve.LogOdds(doubt) - retrieve.LogOdds(cmp.Or(found.EvenDoubt, unmeasured))
	if found.fromSection {
		surplus -= sectionDoubt
	}
	return surplus+unsupportedDoubt*(1-supportFor(found, reply)) > max(0, best-closeMatch)
}

// supportFor returns the share of a reply that its citations hold.
func supportFor(found Findings, reply string) float64 {
	var held strings.Builder
	for _, citation := range cited(found.Question, reply, found.Evidence).Citations {
		held.WriteString(citation.Text + " ")
	}
	return claimIn(reply, terms.Content(found.Question)).ShareIn(terms.Content(held.String()))
}

func bestLogOdds(evidence []story.Passage) float64 {
	return retrieve.LogOdds(slices.MaxFunc(evidence, func(a, b story.Passage) int { return cmp.Compare(a.Score, b.Score) }).Score)
}

// namesAStranger reports whether the question has a name that the place lacks.
func namesAStranger(found Findings) bool {
	return slices.ContainsFunc(innerName.FindAllString(found.Question, -1), func(word string) bool {
		return found.Unseen[strings.ToLower(strings.TrimSpace(word))]
	})
}
