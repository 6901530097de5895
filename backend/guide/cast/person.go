package cast

import (
	"cmp"
	"maps"
	"slices"
)

// person is the forms of one name.
type person struct {
	forms    []*form
	mentions int
	scenes   map[int]bool
}

func personOf(f *form) *person {
	p := &person{forms: []*form{f}, mentions: len(f.phrases), scenes: map[int]bool{}}
	for _, each := range f.phrases {
		p.scenes[each.first/sceneWords] = true
	}
	return p
}

// take leaves the other with no forms.
func (p *person) take(other *person) {
	p.forms, p.mentions = append(p.forms, other.forms...), p.mentions+other.mentions
	maps.Copy(p.scenes, other.scenes)
	other.forms = nil
}

// scenesWith counts the other's scenes that have this person too.
func (p *person) scenesWith(other *person) (shared int) {
	for scene := range other.scenes {
		if p.scenes[scene] {
			shared++
		}
	}
	return shared
}

func (p *person) phrases() (all []phrase) {
	for _, f := range p.forms {
		all = append(all, f.phrases...)
	}
	return all
}

func (p *person) bears(w *word) bool {
	return slices.ContainsFunc(p.forms, func(f *form) bool { return slices.Contains(f.words, w) })
}

func (p *person) hasTitle(title *word) bool {
	return slices.ContainsFunc(p.forms, func(f *form) bool { return f.title == title })
}

// sex is the one that most of their mentions show.
func (p *person) sex() sex {
	var mentions [woman + 1]int
	for _, f := range p.forms {
		mentions[f.sex] += len(f.phrases)
	}
	switch {
	case mentions[man] > mentions[woman]:
		return man
	case mentions[woman] > mentions[man]:
		return woman
	}
	return unknown
}

func (p *person) usual() *form {
	return slices.MaxFunc(p.forms, func(a, b *form) int {
		return cmp.Or(len(a.phrases)-len(b.phrases), b.phrases[0].first-a.phrases[0].first)
	})
}

// fullName is the longest form of the usual name, among those that are in real use.
func (p *person) fullName() *form {
	const rareShare = 40 // one mention in this many
	usual := p.usual()
	best := usual
	for _, f := range p.forms {
		// A single use may be two names that happen to stand side by side.
		inUse := len(f.phrases)*rareShare >= p.mentions && (len(f.phrases) > 1 || p.mentions < wellKnown)
		if inUse && len(f.words) > len(best.words) && usual.within(f) && !f.hasHusbandsName() {
			best = f
		}
	}
	return best
}
