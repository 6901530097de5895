// Package wording reads what a question asks for, and what part each of its words plays.
//
// Runs of words that may name something (a title, an author, a chapter) become single tokens.
// A router then ranks the requests that the tokens may make, and for any one of those a tagger
// gives each token its role. Both are fitted to the files in examples, so a wording is taught
// by adding a line there and running `go generate`.
package wording

//go:generate go test -run TestTheModelIsFittedToTheExamples -refit

import (
	"cmp"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// Request is a heading of the examples: a route, and after slashes what is asked of it, as in "catalogue/longest/all".
type Request string

// Again repeats the earlier request of another story, chapter or condition. It is no route of its own.
const Again Request = "again"

// Route returns the way in which the request is answered.
func (r Request) Route() story.Route { return story.Route(r.part(0)) }

// Detail returns what is asked of the route, if it answers several things.
func (r Request) Detail() string { return r.part(1) }

// OfAll reports whether a ranking is wanted whole.
func (r Request) OfAll() bool { return r.part(2) == "all" }

func (r Request) part(i int) string { return strings.Split(string(r)+"//", "/")[i] }

// Guess is a request that a question may make.
type Guess struct {
	Request Request
	Chance  float64
}

// Sentence is a question, with whatever its words may name.
type Sentence struct {
	Text   string
	Tokens []Token
	shelf  *Shelf
}

// Guesses returns every request, the likeliest first.
func (s Sentence) Guesses() []Guess {
	router := s.shelf.model.Router
	guesses := make([]Guess, len(router.Classes))
	for i, chance := range router.Chances(s.features()) {
		guesses[i] = Guess{Request(router.Classes[i]), chance}
	}
	slices.SortStableFunc(guesses, func(a, b Guess) int { return cmp.Compare(b.Chance, a.Chance) })
	return guesses
}

// Follows reports whether the question, if it were asked in a chat, would lean on the answer before it.
func (s Sentence) Follows() bool {
	follows, _ := s.shelf.model.Follower.Likeliest(s.features())
	return follows == "true"
}

// Has reports whether the question has any of some words, which are given with spaces between.
func (s Sentence) Has(words string) bool {
	return slices.ContainsFunc(s.Tokens, func(t Token) bool { return t.Is(words) })
}

// Parse is a sentence in which each token has the role that it plays in one request.
type Parse struct {
	Sentence
	Request Request
}

// As reads the question as making a request.
func (s Sentence) As(request Request) Parse {
	p := Parse{s, request}
	p.Tokens = slices.Clone(s.Tokens)
	// To pass a condition over is worse than to decline, so an aside must be plain from end to end.
	const sure = 0.9
	isSure := true
	for i := range p.Tokens {
		role, chance := s.shelf.model.Tagger.Likeliest(p.tokenFeatures(i))
		p.Tokens[i].Role = Role(role)
		isSure = isSure && (Role(role) != Aside || chance > sure)
	}
	for i, t := range p.Tokens {
		if t.Role == Aside && (!isSure || request.Route() == story.RoutePassages) {
			p.Tokens[i].Role = Asking
		}
	}
	p.resolve()
	return p
}

// Named returns the tokens that name something of a kind.
func (p Parse) Named(kind story.ChipKind) []Token {
	return slices.DeleteFunc(slices.Clone(p.Tokens), func(t Token) bool { return t.Role != Naming || t.Kind != kind })
}

// Subject returns what is sought, as it was typed.
func (p Parse) Subject() string {
	span := story.Span{Start: len(p.Text)}
	for _, t := range p.Tokens {
		if t.Role == Subject {
			span.Start, span.End = min(span.Start, t.Start), t.End
		} else if span.End > 0 && p.Request.Route() == story.RouteMentions && (t.Role == Naming || t.Paused) {
			break
		}
	}
	span.Start = min(span.Start, span.End)
	return span.Of(p.Text)
}

// Unused returns the runs of words, as they were typed, that the request has no use for.
func (p Parse) Unused() []string { return p.runs(p.isUnused) }

// Asides returns those that were said in passing.
func (p Parse) Asides() []string {
	return p.runs(func(i int) bool { return p.Tokens[i].Role == Aside })
}

func (p Parse) runs(holds func(i int) bool) (runs []string) {
	start := 0
	for i, t := range p.Tokens {
		if i == 0 || !holds(i-1) {
			start = t.Start
		}
		if holds(i) && (i+1 == len(p.Tokens) || !holds(i+1)) {
			runs = append(runs, p.Text[start:t.End])
		}
	}
	return runs
}

func (p Parse) isUnused(i int) bool {
	switch t, route := p.Tokens[i], p.Request.Route(); {
	case route == story.RoutePassages, t.Role == Aside:
		return false
	case t.Role == Subject:
		return !p.Request.hasSubject() && (!t.Is("in of the") || p.At(i-1).Role == Subject || p.At(i+1).Role == Subject)
	case t.Role == Denying:
		return t.Form[0] == '?' || !slices.ContainsFunc(p.Tokens, func(t Token) bool { return t.Role == Naming })
	case t.Form == numberForm && route == story.RouteCatalogue:
		return !p.Request.Ranks()
	default:
		return t.Role == Asking && !p.shelf.model.asks(t.meant, p.Request)
	}
}

// Ranks reports whether a request puts stories or chapters in order.
func (r Request) Ranks() bool { return strings.Contains(r.Detail(), "est") }

func (r Request) hasSubject() bool {
	routes := []story.Route{story.RouteMentions, story.RouteCompare, story.RouteEach}
	return r == Again || r == "stories" || r == "summary/question" || slices.Contains(routes, r.Route())
}

// IsStrange reports whether a question is mostly of words that the router cannot go by, as one in another language is.
func (s Sentence) IsStrange() bool {
	const fewest = 4 // words
	words := Words(s.Text).Tokens
	strange := slices.DeleteFunc(slices.Clone(words), func(t Token) bool { return s.shelf.model.entry(t.Plain).Count > 0 || s.shelf.nameWords[t.Plain] })
	return len(words) >= fewest && 2*len(strange) > len(words)
}
