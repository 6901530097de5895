package wording

import (
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// These overrule the tagger where the words leave no doubt, as its slips would give an exact answer to another question.

// takeAsName gives a lone word that the catalogue has no use for a second chance, as a name or the likeness of one: "grim", "favs".
func (p *Parse) takeAsName(i int) bool {
	const opening = 3 // letters
	t := &p.Tokens[i]
	isFree := func(other Token) bool { return other.Role == Subject && !other.Is("the a my") }
	if isFree(p.At(i-1)) || isFree(p.At(i+1)) || t.Kind == story.ChipState || t.Kind == story.ChipStory || t.Kind == "" && (len(t.Plain) <= opening || t.Form[0] != '?') {
		return false
	}
	if t.Kind == "" || t.Kind == story.ChipAuthor {
		if author := p.shelf.author(t.Plain); len(author.Stories) > 0 {
			t.Name = author
		}
	}
	stem := strings.TrimRight(t.Plain, "es")
	for _, key := range slices.Sorted(maps.Keys(p.shelf.phrases)) {
		if name := p.shelf.phrases[key]; t.Kind == "" && name.Kind == story.ChipLabel && len(stem) >= opening && strings.HasPrefix(key, stem) {
			t.Name, t.Stories = name, p.shelf.fitting(name.fits)
		}
	}
	if t.Kind != "" {
		t.Role = Naming
	}
	return t.Kind != ""
}

// trustDenials lets no plain "not" before a name pass for a mere word of asking, which would give the opposite answer.
func (p *Parse) trustDenials() {
	const reach = 3 // tokens
	for i, t := range p.Tokens {
		isPlain := t.Role == Asking && !p.At(i+1).Is("of idea clue know") && t.Is("no nothing dont doesnt not non isnt arent wasnt werent havent hasnt never neither except excluding without minus")
		if isPlain && p.Request.Route() == story.RouteMentions { // "Which stories never mention rice?"
			p.Tokens[i].Role = Denying
		}
		for next := i + 1; isPlain && next <= i+reach && !p.At(next).Paused; next++ {
			if p.At(next).Role == Naming && p.At(next).Kind != story.ChipChapter {
				p.Tokens[i].Role = Denying
			}
		}
	}
}

// trustQuotation takes words in quotation marks, or after "the word", for what is sought, whatever the tagger made of them.
func (p *Parse) trustQuotation() {
	// "How much does he use the word very?"
	if at := slices.IndexFunc(p.Tokens, func(t Token) bool { return t.Is("word phrase") }) + 1; p.Request == "mentions/exact" && at > 0 && at < len(p.Tokens) && p.At(at-2).Is("the exact") {
		for i := range p.Tokens {
			if i == at || p.Tokens[i].Role == Subject && (i < at || p.At(i-1).Role != Subject && p.At(at).Kind != "") {
				p.Tokens[i].Role = map[bool]Role{true: Subject, false: Asking}[i == at]
			}
		}
	}
	isSought := func(t Token) bool { return t.Quoted && (t.Role != titling || t.Kind != story.ChipStory || t.isPart) }
	if p.Request.Route() != story.RouteMentions || !slices.ContainsFunc(p.Tokens, isSought) {
		return
	}
	for i, t := range p.Tokens {
		if isSought(t) {
			p.Tokens[i].Role = Subject
		} else if t.Role == Subject {
			p.Tokens[i].Role = Asking
		}
	}
}

// findSought takes the last telling word or name for what is sought, if the tagger found nothing else.
func (p *Parse) findSought() {
	seeks := p.Request.Route() == story.RouteMentions || p.Request == "stories" && p.Has("about with") ||
		p.Request == Again && !slices.ContainsFunc(p.Tokens, func(t Token) bool { return t.Kind != "" })
	if !seeks || p.Subject() != "" {
		return
	}
	for i, t := range slices.Backward(p.Tokens) {
		isTelling := p.Request == "stories" || !p.shelf.model.isCommon(t.meant) || p.isUnused(i)
		if (t.Kind == "" || t.Role != Naming && p.Request != "stories") && !terms.IsStopWord(t.meant) && isTelling && !t.Is(storyNouns) && !p.At(i-1).Is("in") {
			p.Tokens[i].Role = Subject
			return
		}
	}
}

// widenSought gives what is sought the unknown words just before it, lest half of a name be counted.
func (p *Parse) widenSought() {
	for i := len(p.Tokens) - 1; i > 0 && p.Request == "mentions"; i-- {
		if t := p.Tokens[i]; t.Role == Subject && !t.Paused && !t.Quoted && p.At(i-1).Role == Asking && p.isUnused(i-1) {
			p.Tokens[i-1].Role = Subject
		}
	}
}

// findTitle finds a title that the tagger missed. It takes the quoted or unknown words that end a request about a whole story for its title, if nothing else says which story.
func (p *Parse) findTitle() {
	// "In Moby Dick, who is the captain?"
	if end := 1 + slices.IndexFunc(p.Tokens[min(1, len(p.Tokens)):], func(t Token) bool { return t.Paused || !t.Capital }); p.At(0).Is("in") && p.At(end).Paused {
		for i := 1; i < end && p.Tokens[i].Kind == ""; i++ {
			p.Tokens[i].Role = titling
		}
	}
	isTitle := func(t Token) bool { return t.Role == titling && !t.Quoted }
	ofOne := []Request{"summary", "cast", "catalogue/authors", "catalogue/genres", "catalogue/chapters"}
	if !slices.Contains(ofOne, p.Request) || slices.ContainsFunc(p.Tokens, isTitle) || p.Has("it its this that") {
		return
	}
	for i := len(p.Tokens) - 1; i > 0 && (p.Tokens[i].Quoted || p.Tokens[i].Form[0] == '?' && len(p.shelf.selected) != 1); i-- {
		p.Tokens[i].Role = titling
	}
}
