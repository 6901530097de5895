package retrieve

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// speechHandicap favours narration, which says who did what, over speech, which
// a small model cannot place once it is cut from its scene.
const speechHandicap = 0.5

// edgeShare keeps a short story's opening, or ending, to a third of it.
const edgeShare = 3

// window is a passage, with what is needed to weigh it.
type window struct {
	story.Passage
	terms terms.Set
	words int
}

// KeyPassages stands for the part of a story that an intent names, in about so many
// words: all of it if it fits, or else the most telling passage of each equal stretch.
// Each further round leaves out what the earlier ones took. It needs no index.
func KeyPassages(doc story.Document, intent understand.Intent, words, round int) Extract {
	windows := windowsOf(doc, intent.Chapters)
	if intent.Part != "" {
		windows = edge(windows, intent.Part, min(words, wordsIn(windows)/edgeShare))
	}
	extract := Extract{Coverage: story.Coverage{WordsTotal: wordsIn(windows)}}
	for ; round >= 0; round-- {
		windows = slices.DeleteFunc(windows, func(w window) bool { return overlapsAny(w.Passage, extract.Passages) })
		extract.Passages = spread(windows, words)
	}
	extract.WordsRead = countWords(extract.Passages)
	return extract
}

// Opening returns the start of a story, in at most so many words.
func Opening(doc story.Document, words int) Extract {
	windows := windowsOf(doc, story.Chapters{})
	passages := joined(edge(windows, understand.PartOpening, words))
	return Extract{Passages: passages, Coverage: story.Coverage{WordsRead: countWords(passages), WordsTotal: wordsIn(windows)}}
}

func windowsOf(doc story.Document, chapters story.Chapters) []window {
	var windows []window
	body := doc.Body()
	for _, passage := range split.Passages(doc) {
		if chapters.Has(passage.Chapter) && body.Start <= passage.Start && passage.End <= body.End {
			windows = append(windows, window{Passage: passage, words: terms.Count(passage.Text)})
		}
	}
	return windows
}

// edge returns the first or last windows, as many as fit.
func edge(windows []window, part understand.Part, words int) []window {
	take := func(n int) []window {
		if part == understand.PartEnding {
			return windows[len(windows)-n:]
		}
		return windows[:n]
	}
	n := min(1, len(windows))
	for n < len(windows) && wordsIn(take(n+1)) <= words {
		n++
	}
	return take(n)
}

// spread picks about so many words from all along the windows.
func spread(windows []window, words int) []story.Passage {
	if len(windows) < 2 || wordsIn(windows) <= words {
		return joined(windows)
	}
	for i := range windows {
		windows[i].terms = terms.Content(windows[i].Text)
	}
	everywhere := frequencies(windows)
	// Whatever the middle holds, a plot needs its first and last lines.
	head, tail := windows[0], windows[len(windows)-1]
	chosen, told := []window{head, tail}, terms.Set{}
	maps.Copy(told, head.terms)
	words -= head.words + tail.words
	for rest := windows[1 : len(windows)-1]; len(rest) > 0 && words >= split.WindowWords/2; {
		stretch := rest[:max(1, len(rest)/max(1, words/split.WindowWords))]
		rest = rest[len(stretch):]
		here := frequencies(stretch)
		weight := func(w window) float64 {
			if slices.ContainsFunc(chosen, func(c window) bool { return overlap(c.Passage, w.Passage) }) {
				return 0
			}
			return w.weight(here, everywhere, told)
		}
		best := slices.MaxFunc(stretch, func(a, b window) int { return cmp.Compare(weight(a), weight(b)) })
		chosen, words = append(chosen, best), words-best.words
		maps.Copy(told, best.terms)
	}
	slices.SortFunc(chosen, func(a, b window) int { return cmp.Compare(a.Start, b.Start) })
	return joined(chosen)
}

// weight is high for a passage in the words that its stretch, and the story, keep coming back to.
func (w window) weight(here, everywhere map[string]float64, told terms.Set) float64 {
	var sum float64
	for _, term := range slices.Sorted(maps.Keys(w.terms)) { // in order, so that ties always fall the same way
		worth := math.Log1p(here[term]) * math.Log1p(everywhere[term])
		if told[term] {
			worth /= 2
		}
		sum += worth
	}
	if strings.ContainsAny(w.Text, `"“”‘`) {
		sum *= speechHandicap
	}
	return sum / float64(max(w.words, split.WindowWords))
}

// frequencies counts the windows that each term stands in.
func frequencies(windows []window) map[string]float64 {
	counts := map[string]float64{}
	for _, w := range windows {
		for term := range w.terms {
			counts[term]++
		}
	}
	return counts
}

func joined(windows []window) []story.Passage {
	passages := make([]story.Passage, len(windows))
	for i, w := range windows {
		passages[i] = w.Passage
	}
	return merged(passages)
}

// wordsIn counts each word once, although windows overlap.
func wordsIn(windows []window) int {
	words, covered := 0, 0
	for _, w := range windows {
		words += terms.Count(w.Text[min(len(w.Text), max(0, covered-w.Start)):])
		covered = max(covered, w.End)
	}
	return words
}

// Extract is the text that a summary is written from.
type Extract struct {
	Passages []story.Passage // in story order
	story.Coverage
}
