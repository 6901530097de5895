package answer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// outOfPlace reports whether a question is plainly about some other story, which spares the model's time.
// The reranker alone cannot tell, as it scores a paraphrase nearly as low, so the question's words must be missing too.
func outOfPlace(found Findings) bool {
	best := bestLogOdds(found.Evidence)
	return best < -10.3 || best < 2 && namesAStranger(found) || best < -9 && unseenShare(found) == 1
}

func doubtful(found Findings, reply string, completion story.Completion) bool {
	return completion.Doubt > 0.9
}

func bestLogOdds(evidence []story.Passage) float64 {
	return story.LogOdds(slices.MaxFunc(evidence, func(a, b story.Passage) int { return cmp.Compare(a.Score, b.Score) }).Score)
}

func unseenShare(found Findings) float64 {
	return terms.NewSet(terms.ContentWords(found.Question)).ShareIn(found.Unseen)
}

// namesAStranger reports whether the question has a name that the place lacks.
func namesAStranger(found Findings) bool {
	return slices.ContainsFunc(name.FindAllString(found.Question, -1), func(word string) bool {
		return found.Unseen[strings.ToLower(strings.TrimSpace(word))]
	})
}

var name = regexp.MustCompile(`\s\p{Lu}\pL+`)
