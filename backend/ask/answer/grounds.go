package answer

import (
	"maps"
	"math"
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// nearestStretch returns the sentences in a row, within one source, that have most of a reply's words, and then of its question's.
func nearestStretch(sources []story.Passage, reply, question string) (nearest []candidate) {
	const askedWeight = 0.3
	said, asked, least := terms.Tenseless(reply), terms.Tenseless(question), math.Inf(1)
	for i := range sources {
		run := toldIn(sources[i : i+1])
		for first := range run {
			held, end := terms.Set{}, first
			for room := passageBytes; end < len(run) && (end == first || len(run[end].Text) <= room); end++ {
				maps.Copy(held, terms.Tenseless(run[end].Text))
				room -= len(run[end].Text)
			}
			if missing := float64(len(said.Without(held))) + askedWeight*float64(len(asked.Without(held))); missing < least {
				nearest, least = run[first:end], missing
			}
		}
	}
	return nearest
}

// gathered joins the sentences of all the sources that bear most on what is said.
func gathered(sources []story.Passage, said string) string {
	var sentences []terms.Sentence
	seen := map[string]bool{}
	for _, s := range toldIn(sources) {
		if !seen[s.Text] {
			sentences, seen[s.Text] = append(sentences, terms.Sentence{Text: s.Text, Terms: terms.Tenseless(s.Text)}), true
		}
	}
	return terms.Gather(sentences, terms.Tenseless(said), gatheredBytes)
}

// toldIn leaves out orders to a model.
func toldIn(sources []story.Passage) []candidate {
	return slices.DeleteFunc(sentencesOf(sources), func(s candidate) bool { return s.planted })
}
