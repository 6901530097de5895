// Package cast finds a story's characters by rule, with no model: capitalised
// names, and nouns that speak or act as people do. Of pronouns it follows only a narrator's "I".
package cast

import (
	"slices"
	"strings"

	"storyshelf/backend/story"
)

const (
	maxCharacters = 12
	// minorShare leaves out anyone whom the lead outnumbers by more than this.
	minorShare = 25
)

// mainCharacters returns those of some chapters, most mentioned first. It counts mentions
// in these chapters alone, and learns who is who from the earlier ones too.
func mainCharacters(doc story.Document, chapters story.Chapters) []story.Character {
	readable := doc.Chapters
	if chapters.Last > 0 && chapters.Last < len(readable) {
		readable = readable[:chapters.Last]
	}
	first := max(chapters.First, 1)
	if first > len(readable) {
		return nil
	}
	t := read(doc.Text, readable)
	figures := shown(t.corrected(doc.CastCorrections))
	for i := range figures {
		f := &figures[i]
		f.phrases = slices.DeleteFunc(f.phrases, func(p phrase) bool { return t.span(p).Start < readable[first-1].Start })
	}
	slices.SortStableFunc(figures, func(a, b figure) int { return len(b.phrases) - len(a.phrases) })

	var cast []story.Character
	lead := t.mostNamed(figures)
	for _, f := range figures[:min(len(figures), maxCharacters)] {
		// One mention is enough only where nobody has many more.
		if len(f.phrases) >= max(1, min(2, lead/2), lead/minorShare) {
			c := t.character(f)
			c.First = sentenceAt(doc, c.Mentions[0])
			cast = append(cast, c)
		}
	}
	return cast
}

// Everyone returns all the characters who are not hidden, most mentioned first, without their first appearance.
// It goes by names alone, so a narrator's "I" is left out. Introductions are the sentences that say who they are, by name.
func Everyone(doc story.Document) (people []story.Character, introductions map[string]*story.Passage) {
	t, introductions := read(doc.Text, doc.Chapters), map[string]*story.Passage{}
	for _, f := range shown(t.corrected(doc.CastCorrections)) {
		narrates := slices.ContainsFunc(f.phrases, t.isNarrator)
		if f.phrases = t.byName(f.phrases); len(f.phrases) > 0 {
			person := t.character(f)
			if narrates {
				person.Aliases = append(person.Aliases, narratorName)
			}
			people = append(people, person)
			if who := t.who(doc, f); who != nil {
				introductions[f.name] = who.Support
			}
		}
	}
	return people, introductions
}

func (t *text) character(f figure) story.Character {
	c := story.Character{Name: f.name}
	for _, p := range f.phrases {
		c.Mentions = append(c.Mentions, t.span(p))
	}
	if f.name != narratorName && slices.ContainsFunc(f.phrases, t.isNarrator) {
		c.Aliases = append(c.Aliases, narratorName)
	}
	for _, s := range t.spellings(f.phrases) {
		if !strings.EqualFold(s.text, strings.TrimPrefix(f.name, "the ")) && !strings.EqualFold(s.text, f.name) {
			c.Aliases = append(c.Aliases, s.text)
		}
	}
	return c
}

func (t *text) span(p phrase) story.Span {
	return story.Span{Start: t.at(p.first).Start, End: t.at(p.last).End}
}
