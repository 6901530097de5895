package cast

import (
	"slices"

	"storyshelf/backend/story"
)

// novelWords is the length from which "the doctor" is likely several people, or one with a name.
const novelWords = 20_000

// figure is a character, by the tokens that mention them.
type figure struct {
	name    string
	phrases []phrase
	cues
	hidden      bool
	corrections []story.CastCorrection
}

// figures finds everybody: by name first, and then by the nouns that are left.
func (t *text) figures() []figure {
	figures, taken, mostSpeeches := t.named(), make([]bool, len(t.tokens)), 0
	for _, f := range figures {
		mostSpeeches = max(mostSpeeches, f.speaks)
		for _, p := range f.phrases {
			for i := p.first; i <= p.last; i++ {
				taken[i] = true
			}
		}
	}
	named := figures
	for _, role := range t.roles(taken, cues.playsRole) {
		if len(t.tokens) >= novelWords && role.speaks*2 < mostSpeeches {
			continue
		}
		if i := t.bearerOf(role, named); i >= 0 {
			figures[i].phrases = append(figures[i].phrases, role.phrases...)
		} else {
			figures = append(figures, role)
		}
	}
	if len(figures) == 0 {
		return t.roles(taken, cues.mayPlayRole)
	}
	return figures
}

// bearerOf finds the named character whom a role stands for, or else is -1.
func (t *text) bearerOf(role figure, named []figure) int {
	if i := slices.IndexFunc(named, func(f figure) bool { return t.introduces(role, f) }); i >= 0 {
		return i
	}
	noun := t.at(role.phrases[0].last).word
	if !noun.is(title) || noun.plain > noun.capitalised {
		return -1
	}
	// "The Prince" is Prince Hal, if he often has that title and nobody else ever does.
	bearer := -1
	for i, f := range named {
		titled := 0
		for _, p := range f.phrases {
			if p.last > p.first && t.at(p.first).word == noun {
				titled++
			}
		}
		if titled > 0 && (bearer >= 0 || titled < 3) {
			return -1
		}
		if titled > 0 {
			bearer = i
		}
	}
	return bearer
}

// introduces reports whether the story gives a role a name: "a mule named Parsnip",
// "the dragon was called Vashti", "a boy whose name was Hans".
func (t *text) introduces(role, named figure) bool {
	return slices.ContainsFunc(role.phrases, func(p phrase) bool {
		i, naming := p.last+1, false
		for ; !t.at(i).opens && !t.at(i).capital; i++ {
			switch t.at(i).lower {
			case "named", "called", "name":
				naming = t.at(i).lower != "called" || i > p.last+1 || t.at(t.determinerOf(p.first)).is(indefinite)
			case "who", "whose", "was", "is", "by", "the", "of":
			default:
				return false
			}
		}
		return naming && slices.ContainsFunc(named.phrases, func(name phrase) bool { return name.first == i })
	})
}
