package cast

import "storyshelf/backend/story"

// From taleWords on, "the doctor" may well be several people, or one with a name. From novelWords on that is likely.
const (
	taleWords  = 8_000
	novelWords = 20_000
)

// properShare is how much less than the most talkative "the Englishman" may speak in a novel, and still be one person.
const properShare = 20

// figure is a character, by the tokens that mention them.
type figure struct {
	name    string
	phrases []phrase
	cues
	generic     bool // its noun is often used of nobody in particular: "a man of science"
	proper      bool // its capital makes it a name: "the Scarecrow"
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
	ranks := t.ranks(figures)
	t.giveTitles(figures, taken)
	named := map[int]int{}
	for i, f := range figures {
		for _, p := range f.phrases {
			named[p.first] = i
		}
	}
	for _, role := range t.roles(taken, cues.playsRole) {
		if t.isPassing(role, mostSpeeches) {
			continue
		}
		bearers := ranks[t.at(role.phrases[0].last).word]
		if i := t.bearerOf(role, named); i >= 0 {
			bearers = []int{i}
		}
		// "The captain" of a story with several is nobody in particular.
		switch len(bearers) {
		case 0:
			figures = append(figures, role)
		case 1:
			figures[bearers[0]].phrases = append(figures[bearers[0]].phrases, role.phrases...)
		}
	}
	if len(figures) == 0 {
		return t.roles(taken, cues.mayPlayRole)
	}
	return figures
}

// isPassing reports whether a role is likely several people, or one with a name, going by
// how little it speaks beside the most talkative of those who are named. A capital does not make a name of an office, such as "the Vicar".
func (t *text) isPassing(role figure, mostSpeeches int) bool {
	switch noun := t.at(role.phrases[0].last); {
	case role.proper && (!noun.is(calling) || noun.is(being|nobleTitle)):
		return role.speaks*properShare < mostSpeeches && len(t.tokens) >= novelWords
	case len(t.tokens) >= novelWords:
		return role.speaks*2 < mostSpeeches
	case len(t.tokens) >= taleWords, role.generic:
		return role.speaks*4 < mostSpeeches
	}
	return false
}

// bearerOf finds the character whose name the story gives to a role, or else is -1: "a mule named Parsnip",
// "the dragon was called Vashti", "a boy whose name was Hans". named has each by the first tokens of their mentions.
func (t *text) bearerOf(role figure, named map[int]int) int {
	for _, p := range role.phrases {
		if bearer, found := named[t.nameAfter(p)]; found {
			return bearer
		}
	}
	return -1
}

// nameAfter returns the token at which a role is given its name, or else -1.
func (t *text) nameAfter(p phrase) int {
	i, naming := p.last+1, false
	for ; !t.at(i).opens && !t.at(i).capital; i++ {
		switch t.at(i).lower {
		case "named", "called", "name":
			naming = t.at(i).lower != "called" || i > p.last+1 || t.at(t.determinerOf(p.first)).is(indefinite)
		case "who", "whose", "was", "is", "by", "the", "of":
		default:
			return -1
		}
	}
	if !naming {
		return -1
	}
	return i
}
