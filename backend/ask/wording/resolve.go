package wording

import (
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// TitleOf is a field for Nearest.
func TitleOf(s story.Story) string { return s.Title }

// AuthorOf is a field for Nearest.
func AuthorOf(s story.Story) string { return s.Author }

// resolve looks up the titles and authors that the tagger has pointed out. Words that name nothing after all become free words.
func (p *Parse) resolve() {
	p.trustQuotation()
	p.findSought()
	p.widenSought()
	p.findTitle()
	for i := 0; i < len(p.Tokens); i++ {
		t := p.Tokens[i]
		if t.Kind == story.ChipStory && p.At(i-1).Is("of in") && p.At(i-2).Kind == story.ChipChapter {
			t.Role, p.Tokens[i].Role = titling, titling
		}
		if t.Role == Denying && !p.shelf.model.entry(t.meant).Denies {
			t.Role, p.Tokens[i].Role = Asking, Asking
		}
		switch {
		case p.Request.Route() == story.RouteCatalogue && p.isUnused(i) && p.takeAsName(i):
		case t.Kind == story.ChipChapter && t.Role != Subject, t.Kind == story.ChipLength && p.At(i-1).Is("stories books"):
			p.Tokens[i].Role = Naming
		case t.Role == Naming && (t.Kind == "" || t.Kind == story.ChipStory || t.Kind == story.ChipAuthor):
			p.Tokens[i].Role = Subject
		case t.Role == titling || t.Role == authoring, p.isUnused(i) && t.Role == Asking && t.Kind != "":
			p.lookUp(i)
		}
	}
	if p.Request.Route() == story.RoutePassages {
		p.keepToOneStory()
	} else {
		p.trustDenials()
	}
}

// takeAsName gives a lone word that the catalogue has no use for a second chance, as a name or the likeness of one: "grim", "favs".
func (p *Parse) takeAsName(i int) bool {
	const opening = 3 // letters
	t := &p.Tokens[i]
	isFree := func(other Token) bool { return other.Role == Subject && !other.Is("the a my") }
	if isFree(p.At(i-1)) || isFree(p.At(i+1)) || t.Kind == story.ChipState || t.Kind == story.ChipStory || t.Kind == "" && (len(t.Plain) <= opening || t.Form[0] != '?') {
		return false
	}
	if near, whole := p.shelf.Nearest(t.Plain, AuthorOf); whole > 0 && (t.Kind == "" || t.Kind == story.ChipAuthor) {
		t.Name = Name{Kind: story.ChipAuthor, Label: strings.Join(Authors(near[:whole]), " or "), Stories: near[:whole]}
	}
	for _, key := range slices.Sorted(maps.Keys(p.shelf.phrases)) {
		if name := p.shelf.phrases[key]; t.Kind == "" && name.Kind == story.ChipLabel && strings.HasPrefix(key, strings.TrimRight(t.Plain, "es")) {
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
		isPlain := t.Role == Asking && !p.At(i+1).Is("of idea clue know") && t.Is("no nothing dont not non isnt arent wasnt werent havent hasnt never neither except excluding without minus")
		for next := i + 1; isPlain && next <= i+reach && !p.At(next).Paused; next++ {
			if p.At(next).Role == Naming && p.At(next).Kind != story.ChipChapter {
				p.Tokens[i].Role = Denying
			}
		}
	}
}

// keepToOneStory lets nothing but the first title that is set apart choose the story of a question about events.
func (p *Parse) keepToOneStory() {
	hasTitle := false
	for i, t := range p.Tokens {
		// "What does the horror story in the manuscript say?"
		isWithin := t.Kind != story.ChipStory && t.Kind != story.ChipLength && len(p.shelf.selected) == 1 && !slices.ContainsFunc(t.Stories, p.shelf.isSelected)
		isSetApart := p.At(i-1).Is("in from of for called titled "+storyNouns) || p.At(i-1).Role == Naming || t.Paused && len(t.Stories) > 0
		// "What did he put in the teapot?"
		if (!t.Capital || t.isPart) && !t.Quoted && len(withoutArticles(strings.Fields(t.Plain))) == 1 && p.At(i-1).Is("in from of for") {
			isSetApart = p.At(i-1).Paused || p.At(i-2).Kind == story.ChipChapter
		}
		isNoTitle := t.Kind == story.ChipStory && (hasTitle && !p.At(i-1).Is("and or") || !hasTitle && !isSetApart || t.Stories == nil && p.At(i-1).Is("of for from"))
		if t.Role == Naming && t.Kind != story.ChipChapter && (isWithin || isNoTitle) {
			p.Tokens[i].Role = Subject
		}
		hasTitle = hasTitle || p.Tokens[i].Role == Naming && t.Kind == story.ChipStory
	}
	// "Why did the Selfish Giant build a wall?"
	for i, t := range p.Tokens {
		words := withoutArticles(strings.Fields(t.Plain))
		if !hasTitle && t.Kind == story.ChipStory && t.Capital && len(words) > 1 && slices.Equal(words, withoutArticles(foldedWords(t.Label))) && slices.ContainsFunc(t.Stories, p.shelf.isSelected) {
			p.Tokens[i].Role, p.Tokens[i].InText = Naming, true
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
	isSought := func(t Token) bool { return t.Quoted && (t.Role != titling || t.Kind != story.ChipStory) }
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
	if p.Request.Route() != story.RouteMentions && (p.Request != "stories" || !p.Has("about with")) || p.Subject() != "" {
		return
	}
	for i, t := range slices.Backward(p.Tokens) {
		if (t.Kind == "" || t.Role != Naming && p.Request != "stories") && !terms.IsStopWord(t.meant) && (p.Request == "stories" || !p.shelf.model.isCommon(t.meant)) && !t.Is(storyNouns) && !p.At(i-1).Is("in") {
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

// lookUp joins the words of the name that begins at a token, and finds its stories.
func (p *Parse) lookUp(from int) {
	first, to := p.Tokens[from], from+1
	// A whole title goes on only where capitals say so: "The Snow Man Strikes Back".
	goesOn := func(next Token) bool {
		if first.Kind == story.ChipStory {
			return next.Capital && next.Kind == "" || first.Quoted && next.Quoted
		}
		return (next.Role == first.Role || next.Capital && next.Form[0] == '?') && (next.Kind != story.ChipStory || next.isPart)
	}
	for first.Role != Asking && !p.At(to).Paused && goesOn(p.At(to)) && !strings.ContainsAny(p.Text[p.At(to-1).End:p.At(to).Start], `"“”`) {
		to++
	}
	name := first.Name
	switch typed := p.Quote(from, to); {
	case first.Kind == story.ChipStory && to == from+1:
	case first.Role == authoring || first.Role == Asking && first.Kind == story.ChipAuthor:
		near, whole := p.shelf.Nearest(typed, AuthorOf)
		if name = (Name{Kind: story.ChipAuthor, Label: typed, Stories: near[:whole]}); whole > 0 {
			name.Label = strings.Join(Authors(name.Stories), " or ")
		}
	case first.Role == titling:
		// Part of one title is as good as all of it: "summarise Ali Baba".
		name = Name{Kind: story.ChipStory, Label: typed}
		if near, whole := p.shelf.Nearest(typed, TitleOf); whole == 1 {
			name = titled(near[:1])
		}
	}
	isWhole := first.Kind == name.Kind && to == from+1 && !first.isPart
	p.join(find{from, to, name})
	if p.Tokens[from].Role = Naming; !p.stands(p.Tokens[from], isWhole) || first.Role == Asking && name.Stories == nil {
		p.Tokens[from].Role = Subject
	}
}

// stands reports whether words name a story or an author, and not somebody or something within a story.
func (p Parse) stands(t Token, isWhole bool) bool {
	s, route := p.shelf, p.Request.Route()
	words := withoutArticles(strings.Fields(t.Plain))
	isWritten := func() bool { return s.writes(strings.Join(words, " "), slices.Collect(maps.Keys(s.selected))) }
	switch isSelected := slices.ContainsFunc(t.Stories, s.isSelected); {
	case len(words) == 0:
		return false
	case isSelected && (isWhole || t.Kind == story.ChipAuthor):
		return true
	case isSelected:
		return len(s.selected) != 1 || route != story.RoutePassages && route != story.RouteSummary && route != story.RouteCompare
	case t.Kind == story.ChipAuthor && t.Stories == nil:
		return p.Has("by any") || t.Capital && t.Start > 0 && route != story.RoutePassages
	case route == story.RoutePassages:
		// To turn a question away takes a name that is plainly written as one.
		return (t.Quoted || t.Capital && (len(words) > 1 || isWhole)) && !isWritten()
	}
	return t.Quoted || isWhole || t.Kind == story.ChipAuthor || !s.model.isCommon(words...) && !isWritten()
}

// Authors returns those of some stories, once each and in order.
func Authors(stories []story.Story) []string {
	authors := map[string]bool{}
	for _, s := range stories {
		authors[s.Author] = true
	}
	return slices.Sorted(maps.Keys(authors))
}
