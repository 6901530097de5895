package cast

import (
	"cmp"
	"maps"
	"slices"

	"storyshelf/backend/story"
)

const (
	// pageShare leaves out anyone whom the lead outnumbers by more than this, unless they have pageMentions.
	pageShare    = 60
	pageMentions = 10

	sceneWords    = 300
	maxCompanions = 8
)

// People returns everyone who is worth a page, most mentioned first, and those who are hidden among them.
// It reads all of doc, so a spoiler limit must have cut that already.
func People(doc story.Document) []story.Person {
	t := read(doc.Text, doc.Chapters)
	figures := t.corrected(doc.CastCorrections)
	if len(figures) > 0 {
		lead := t.mostNamed(figures)
		least := max(1, min(2, lead/2), min(lead/pageShare, pageMentions))
		figures = slices.DeleteFunc(figures, func(f figure) bool {
			return (len(f.phrases) < least || t.isHearsay(f)) && len(f.corrections) == 0
		})
	}
	told := len(doc.Chapters)
	for told > 1 && doc.Chapters[told-1].Start >= len(doc.Text) {
		told--
	}
	people, with := []story.Person{}, t.companions(doc, figures)
	for i, f := range figures {
		p := story.Person{
			Character: t.character(f), Who: t.who(doc, f), Chapters: make([]int, told),
			With: with[i], Deeds: []story.Claim{}, Hidden: f.hidden, Corrections: f.corrections,
		}
		p.First = sentenceAt(doc, p.Mentions[0])
		for _, mention := range p.Mentions {
			p.Chapters[chapterAt(doc, mention.Start)]++
		}
		people = append(people, p)
	}
	return people
}

// isHearsay holds for somebody whom a long story names a few times, and never shows speaking, acting or spoken to.
// In a very long one, calls are not enough: a rare name that the narrator never uses is mostly a pet name for somebody else.
func (t *text) isHearsay(f figure) bool {
	isFew := len(t.tokens) >= novelWords && len(f.phrases) < pageMentions && !slices.ContainsFunc(f.phrases, t.isCall)
	return (isFew || t.isSparse(len(f.phrases))) && t.cuesOf(t.told(f.phrases)).deeds() == 0
}

// companions returns those whom each figure appears with. Nobody appears with one who is hidden.
func (t *text) companions(doc story.Document, figures []figure) [][]story.Companion {
	sceneOf, chapter, start := make([]int, len(t.tokens)), 0, 0
	for i, each := range t.tokens {
		if each.Start >= doc.Chapters[chapter].End || i-start >= sceneWords && each.opens {
			chapter, start = chapterAt(doc, each.Start), i
		}
		sceneOf[i] = start
	}
	present, scenes := map[int][]int{}, make([][]int, len(figures))
	for i, f := range figures {
		for _, p := range f.phrases {
			scenes[i] = append(scenes[i], sceneOf[p.first])
		}
		scenes[i] = slices.Compact(scenes[i])
		for _, scene := range scenes[i] {
			present[scene] = append(present[scene], i)
		}
	}
	with := make([][]story.Companion, len(figures))
	for i := range figures {
		shared := map[int]int{}
		for _, scene := range scenes[i] {
			for _, other := range present[scene] {
				if other != i && !figures[other].hidden {
					shared[other]++
				}
			}
		}
		others := slices.SortedFunc(maps.Keys(shared), func(a, b int) int { return cmp.Or(shared[b]-shared[a], a-b) })
		with[i] = []story.Companion{}
		for _, other := range others[:min(len(others), maxCompanions)] {
			with[i] = append(with[i], story.Companion{Name: figures[other].name, Scenes: shared[other]})
		}
	}
	return with
}
