package wording

import (
	"maps"
	"slices"
	"strings"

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
	for i := 0; p.At(i).End > 0; i++ { // Tokens are joined on the way.
		t := p.Tokens[i]
		if t.Kind == story.ChipStory && (p.At(i-1).Is("of in") && p.At(i-2).Kind == story.ChipChapter || p.Request == Again && !t.isPart) {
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

// keepToOneStory lets nothing but the first title that is set apart choose the story of a question about events.
func (p *Parse) keepToOneStory() {
	hasTitle := false
	for i, t := range p.Tokens {
		// "What does the horror story in the manuscript say?"
		isWithin := t.Kind != story.ChipStory && t.Kind != story.ChipLength && len(p.shelf.selected) == 1 && !slices.ContainsFunc(t.Stories, p.shelf.isSelected)
		isSetApart := p.At(i-1).Is("in from of for called titled "+storyNouns) || p.At(i-1).Role == Naming || t.Paused && len(t.Stories) > 0
		// "What did he put in the teapot?"
		if (!t.Capital && strings.Contains(t.Plain, " ") || t.isPart) && !t.Quoted && len(withoutArticles(strings.Fields(t.Plain))) == 1 && p.At(i-1).Is("in from of for") {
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
		name = p.shelf.author(typed)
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

// author returns whom some words name, with no stories if nobody has all of them.
func (s *Shelf) author(typed string) Name {
	near, whole := s.Nearest(typed, AuthorOf)
	name := Name{Kind: story.ChipAuthor, Label: typed, Stories: near[:whole]}
	if whole > 0 {
		name.Label = strings.Join(Authors(name.Stories), " or ")
	}
	return name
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
		return p.Has("by any") || isWhole && route == story.RouteCatalogue || t.Capital && t.Start > 0 && route != story.RoutePassages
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
