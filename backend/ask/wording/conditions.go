package wording

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Condition holds for a story that any of its names fits, or, if it is denied, none.
type Condition struct {
	Names  []Name
	Denied bool
}

// Conditions returns what a story must all meet, in the order of the question.
func (p Parse) Conditions() (conditions []Condition) {
	denied, either := false, false
	for i, t := range p.Tokens {
		denied, either = denied || t.Role == Denying, either || t.Is("or nor vs versus together")
		if t.Role != Naming || t.Kind == story.ChipChapter {
			continue
		}
		name, last := p.measured(i), len(conditions)-1
		isListed := last >= 0 && conditions[last].Has(name.Kind) && (t.Paused || p.At(i-1).Is("and plus than")) && !p.Has("both also")
		// No story has two titles or two authors, so those can only be alternatives.
		isOnly := name.Kind == story.ChipStory || name.Kind == story.ChipAuthor
		switch like := slices.IndexFunc(conditions, func(c Condition) bool { return c.Has(name.Kind) && !c.Denied }); {
		case last >= 0 && (either || isListed && name.Kind != story.ChipLength) && (!denied || p.At(i-1).Is("nor")):
			conditions[last].Names = append(conditions[last].Names, name)
		case isOnly && like >= 0 && !denied:
			conditions[like].Names = append(conditions[like].Names, name)
		default:
			conditions = append(conditions, Condition{[]Name{name}, denied})
		}
		denied, either = false, false
	}
	if denied && len(conditions) > 0 { // "Poe excluded"
		conditions[len(conditions)-1].Denied = true
	}
	return conditions
}

// measured turns the title in "stories shorter than TITLE" into that story's length.
func (p Parse) measured(i int) Name {
	name, isLonger := p.Tokens[i].Name, p.At(i-2).Is("longer bigger")
	isMeasure := p.At(i-1).Is("than then") && (isLonger || p.At(i-2).Is("shorter smaller")) && len(p.Named(story.ChipStory)) == 1
	if !isMeasure || name.Kind != story.ChipStory || len(name.Stories) == 0 {
		return name
	}
	other := name.Stories[0]
	fits := p.shelf.fitting(func(s story.Story) bool { return s.Words != other.Words && (s.Words > other.Words) == isLonger })
	return Name{Kind: story.ChipLength, Label: p.At(i-2).meant + " than “" + other.Title + "”", Stories: fits}
}

// Has reports whether any of its names is of a kind.
func (c Condition) Has(kind story.ChipKind) bool {
	return slices.ContainsFunc(c.Names, func(n Name) bool { return n.Kind == kind })
}

// Keep returns the stories that meet the condition. Titles give them their order.
func (c Condition) Keep(among []story.Story) (kept []story.Story) {
	places, fits := map[string]int{}, terms.Set{}
	for i, name := range c.Names {
		for _, s := range name.Stories {
			if fits[s.ID] = true; name.Kind == story.ChipStory {
				places[s.ID] = i
			}
		}
	}
	for _, s := range among {
		// A story with no genre so far is not known to be of another.
		if fits[s.ID] != c.Denied && (!c.Denied || !c.Has(story.ChipGenre) || len(s.Genres) > 0) {
			kept = append(kept, s)
		}
	}
	slices.SortStableFunc(kept, func(a, b story.Story) int { return places[a.ID] - places[b.ID] })
	return kept
}

// Said returns the condition in words that stand either before the word "stories" or after it.
func (c Condition) Said() (before, after string) {
	var adjectives, phrases []string
	for _, n := range c.Names {
		if n.Kind == story.ChipGenre || n.Kind == story.ChipState && !strings.Contains(n.Label, " ") {
			adjectives = append(adjectives, n.Label)
		}
		phrases = append(phrases, map[story.ChipKind]string{
			story.ChipGenre: "tagged " + n.Label, story.ChipAuthor: "by " + n.Label, story.ChipLabel: "labelled “" + n.Label + "”",
			story.ChipStory: "called “" + n.Label + "”", story.ChipState: n.Label, story.ChipLength: n.Label,
		}[n.Kind])
	}
	switch {
	case c.Denied:
		return "", "not " + strings.Join(phrases, " and not ")
	case len(adjectives) == len(phrases):
		return strings.Join(adjectives, " or "), ""
	}
	return "", strings.Join(phrases, " or ")
}

// Chip returns what shows that the name was read, and lets it be taken off.
func (n Name) Chip() story.Chip {
	chip := story.Chip{Kind: n.Kind, Key: string(n.Kind) + ":" + n.Label, Label: n.Label}
	switch {
	case n.Kind == story.ChipChapter:
		chip.Key = string(n.Kind)
	case n.Kind == story.ChipStory && len(n.Stories) > 0:
		chip.Key = "story:" + n.Stories[0].ID
	}
	return chip
}

// Ignore has the names whose chips were taken off read as ordinary words.
func (p Parse) Ignore(isOff func(key string) bool) {
	for i, t := range p.Tokens {
		if t.Role != Naming || !isOff(t.Chip().Key) && !isOff(p.measured(i).Chip().Key) {
			continue
		}
		p.Tokens[i].Role = Ignored
		for before := i - 1; before >= 0 && p.Tokens[before].Role != Naming; before-- {
			if p.Tokens[before].Role == Denying {
				p.Tokens[before].Role = Ignored
			}
		}
	}
}
