package cast

import (
	"slices"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/story"
)

// markSpeech tells which of a chapter's tokens, from the first on, somebody says.
func (t *text) markSpeech(chapter story.Span, first int) {
	i := first
	for _, speech := range split.Speeches(chapter.Of(t.source)) {
		for ; i < len(t.tokens) && t.tokens[i].Start < chapter.Start+speech.End; i++ {
			t.tokens[i].spoken = t.tokens[i].Start >= chapter.Start+speech.Start
		}
	}
}

// told keeps the mentions that are outside speech.
func (t *text) told(phrases []phrase) []phrase {
	return slices.DeleteFunc(slices.Clone(phrases), func(p phrase) bool { return t.at(p.first).spoken })
}

// isCall reports whether a name is said to its bearer, and so is set off from the rest: "Come, my dear Ada, sit down".
func (t *text) isCall(p phrase) bool {
	first := p.first
	for t.before(first).is(adjective|contrast) || t.before(first).lower == "my" {
		first--
	}
	next := t.at(p.last + 1)
	if !t.at(first).spoken || t.at(first).joined || next.joined || t.at(p.last).possessive {
		return false
	}
	// A lone "Ada." is as often an answer.
	return strings.HasPrefix(t.gapBefore(first), ",") || t.at(first).opens && strings.ContainsAny(t.gapBefore(p.last+1), ",!")
}

// voices returns who speaks in each paragraph that has speech: the first who is said to, or else the first to do anything.
func (t *text) voices(people []*person) map[int]*person {
	hasSpeech, voices, rank := t.paragraphsWithSpeech(), map[int]*person{}, map[int]int{}
	for _, p := range people {
		for _, each := range p.phrases() {
			paragraph := t.at(each.first).paragraph
			if t.at(each.first).spoken || !hasSpeech[paragraph] {
				continue
			}
			c, place := t.cuesOf([]phrase{each}), each.first
			if c.speaks == 0 {
				place += len(t.tokens)
			}
			if c.deeds() > 0 && (voices[paragraph] == nil || place < rank[paragraph]) {
				voices[paragraph], rank[paragraph] = p, place
			}
		}
	}
	return voices
}

func (t *text) paragraphsWithSpeech() map[int]bool {
	paragraphs := map[int]bool{}
	for _, each := range t.tokens {
		if each.spoken {
			paragraphs[each.paragraph] = true
		}
	}
	return paragraphs
}
