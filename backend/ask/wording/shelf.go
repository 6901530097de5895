package wording

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Name is what some words may stand for.
type Name struct {
	Kind story.ChipKind
	// Label says it back: a title, a genre, "under 5,000 words".
	Label string
	// Stories are those that it fits: none for a title or an author that is not on the shelf.
	Stories []story.Story
	// InText is set for a title that is also somebody's name, and so stays in the question.
	InText bool
	// isPart is set if only some of the title was typed.
	isPart   bool
	Chapters Reach
}

// Shelf knows what can be named, while one question is read.
type Shelf struct {
	model    model
	stories  []story.Story
	selected terms.Set
	writes   func(phrase string, stories []string) bool
	titles   []titleKey
	// phrases holds the ways to say a label, a reading state, a genre or an author.
	// Their keys have no spaces.
	phrases   map[string]Name
	parts     map[string]*story.Story
	nameWords terms.Set
}

// NewShelf takes every story, the ids of those that are selected, and a way to tell whether
// the text of some stories has a phrase. No ids stand for all.
func NewShelf(stories []story.Story, selected []string, writes func(phrase string, stories []string) bool) *Shelf {
	return newShelf(fitted(), stories, selected, writes)
}

func newShelf(m model, stories []story.Story, selected []string, writes func(string, []string) bool) *Shelf {
	s := &Shelf{m, stories, terms.NewSet(selected), writes, nil, map[string]Name{}, map[string]*story.Story{}, terms.Set{}}
	learnt := terms.Set{}
	for _, word := range terms.Words(chapterPattern.String() + lengthPattern.String()) {
		s.nameWords[word] = true
	}
	for i, one := range stories {
		s.learnTitle(&stories[i])
		for _, label := range one.Labels {
			s.learn(label, Name{Kind: story.ChipLabel, Label: label}, learnt)
		}
		for _, genre := range one.Genres {
			s.learn(genre, Name{Kind: story.ChipGenre, Label: genre}, learnt)
		}
		s.learnAuthor(one.Author, learnt)
	}
	for kind, names := range map[story.ChipKind]map[string]string{story.ChipGenre: genres, story.ChipState: states} {
		for label, ways := range names {
			for way := range strings.SplitSeq(ways, ", ") {
				s.learn(way, Name{Kind: kind, Label: label}, learnt)
			}
		}
	}
	return s
}

// precedence settles which of two things a phrase names: the earlier here.
var precedence = []story.ChipKind{story.ChipLabel, story.ChipGenre, story.ChipState, story.ChipAuthor, ""}

func (s *Shelf) learn(phrase string, name Name, learnt terms.Set) {
	if key := string(name.Kind) + phrase; !learnt[key] {
		learnt[key] = true
		words := foldedWords(phrase)
		if phrase = strings.Join(words, ""); slices.Index(precedence, name.Kind) < slices.Index(precedence, s.phrases[phrase].Kind) {
			s.phrases[phrase] = name
		}
		for _, word := range words {
			s.nameWords[word] = true
		}
	}
}

// learnAuthor takes any run of a name's words for the name.
func (s *Shelf) learnAuthor(author string, learnt terms.Set) {
	const longest = 8 // words
	parts := foldedWords(author)
	for from := range min(len(parts), longest) {
		for to := from + 1; to <= min(len(parts), longest); to++ {
			if run := parts[from:to]; len(run[len(run)-1]) > 2 && !s.model.isCommon(run[len(run)-1]) {
				s.learn(strings.Join(run, " "), Name{Kind: story.ChipAuthor}, learnt)
			}
		}
	}
}

func (s *Shelf) isSelected(one story.Story) bool { return len(s.selected) == 0 || s.selected[one.ID] }

func (s *Shelf) fitting(fits func(story.Story) bool) (stories []story.Story) {
	for _, one := range s.stories {
		if fits(one) {
			stories = append(stories, one)
		}
	}
	return stories
}

// find is a run of words that may name something.
type find struct {
	from, to int
	Name
}

// Scan makes one token of each run of words that may name something. Of two that overlap, the longer stands.
func (s *Shelf) Scan(text string) Sentence {
	words := Words(text)
	for i, w := range words.Tokens {
		words.Tokens[i].meant = s.mend(w.Plain)
	}
	finds := slices.Concat(s.findIDs(words), s.findTitles(words), findChapters(words), s.findLengths(words), s.findPhrases(words))
	slices.SortStableFunc(finds, func(a, b find) int { return cmp.Compare(b.to-b.from, a.to-a.from) })
	var standing []find
	for _, f := range finds {
		if !slices.ContainsFunc(standing, func(other find) bool { return f.from < other.to && other.from < f.to }) {
			standing = append(standing, f)
		}
	}
	slices.SortFunc(standing, func(a, b find) int { return b.from - a.from })
	for _, f := range standing {
		words.join(f)
	}
	for i, t := range words.Tokens {
		words.Tokens[i].Form = s.formOf(t)
	}
	words.shelf = s
	return words
}

// join makes one token of a run.
func (s *Sentence) join(f find) {
	t := s.Tokens[f.from]
	t.Name = f.Name
	for _, next := range s.Tokens[f.from+1 : f.to] {
		t.End, t.Plain, t.meant, t.Capital = next.End, t.Plain+" "+next.Plain, t.meant+" "+next.meant, next.Capital
	}
	s.Tokens = slices.Replace(s.Tokens, f.from, f.to, t)
}

// findPhrases finds the names of labels, genres, reading states, authors and parts of titles, singular, plural or possessive.
func (s *Shelf) findPhrases(words Sentence) (finds []find) {
	const longest = 8 // words
	for from := range words.Tokens {
		var joined strings.Builder
		for to := from + 1; to <= min(from+longest, len(words.Tokens)); to++ {
			joined.WriteString(words.Tokens[to-1].meant)
			phrase := joined.String()
			for _, form := range []string{phrase, strings.TrimSuffix(phrase, "s"), strings.TrimSuffix(phrase, "ies") + "y", phrase + "s"} {
				// "reads" is no reading state, and "kid" no genre.
				name, known := s.phrases[form]
				if known && (form == phrase || name.Kind == story.ChipLabel || name.Kind != story.ChipState && len(form) <= len(phrase)) {
					name.Stories = s.fitting(name.fits)
					finds = append(finds, find{from, to, name})
				} else if one := s.parts[form]; one != nil && len(form) <= len(phrase) && !numberOnly.MatchString(phrase) {
					part := find{from, to, titled([]story.Story{*one})}
					if part.isPart = true; words.At(from-1).Is("the") && !words.At(from).Paused {
						part.from--
					}
					finds = append(finds, part)
				}
			}
		}
	}
	return finds
}

// SelectionWrites reports whether the text of the selected stories has any telling word of some.
func (s *Shelf) SelectionWrites(words string) bool {
	return slices.ContainsFunc(foldedWords(words), func(word string) bool {
		return !s.model.isCommon(word) && s.writes(word, slices.Collect(maps.Keys(s.selected)))
	})
}
