package wording

import (
	"cmp"
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const articles = "the a an"

// titleKey is a way to write a title: its words run together, without articles, so that
// neither "Snowman" for "Snow Man" nor a "The" more or less counts as a slip.
type titleKey struct {
	text    string
	letters uint64
	story   *story.Story
	// cost is 1 for "Peter Rabbit", as against "The Tale of Peter Rabbit".
	cost int
}

func (s *Shelf) learnTitle(one *story.Story) {
	add := func(words []string, cost int) {
		if text := strings.Join(words, ""); text != "" {
			s.titles = append(s.titles, titleKey{text, lettersIn(text), one, cost})
		}
	}
	words := foldedWords(one.Title)
	s.learnParts(one, words)
	words = withoutArticles(words)
	add(words, 0)
	if of := slices.Index(words, "of"); of == 1 && slices.Contains([]string{"tale", "story", "adventures", "legend", "history"}, words[0]) {
		add(words[2:], 1)
	}
	if subtitle := strings.IndexAny(one.Title, ":;(—"); subtitle > 0 {
		add(withoutArticles(foldedWords(one.Title[:subtitle])), 1)
	} else if or := slices.Index(words, "or"); or > 0 {
		add(words[:or], 1)
	}
}

// learnParts takes any run of a title's words for the title, if no other has it: "the hound", "ali baba".
func (s *Shelf) learnParts(one *story.Story, words []string) {
	const longest = 4 // words
	for from, first := range words {
		s.nameWords[first] = true
		isCommon := true
		for to := from + 1; to <= min(from+longest, len(words)) && !terms.IsStopWord(first); to++ {
			if terms.IsStopWord(words[to-1]) {
				continue
			}
			if isCommon = isCommon && s.model.isCommon(words[to-1]); isCommon {
				continue
			}
			key := strings.Join(words[from:to], "")
			if other, met := s.parts[key]; !met || other != nil && !s.isSelected(*other) {
				s.parts[key] = one
			} else if other != nil && other != one && s.isSelected(*one) {
				s.parts[key] = nil
			}
		}
	}
}

func withoutArticles(words []string) []string {
	return slices.DeleteFunc(words, func(word string) bool { return word == "the" || word == "a" || word == "an" })
}

// findTitles returns every run that is within a few slips of a title, with the stories that it fits best.
func (s *Shelf) findTitles(words Sentence) (finds []find) {
	const longest, slip = 24, 2 // words; the cost of one
	type run struct {
		find
		titleKey
	}
	byLength := map[int][]*run{}
	for from, first := range words.Tokens {
		var joined strings.Builder
		for to := from + 1; !first.Is(articles) && to <= min(from+longest, len(words.Tokens)); to++ {
			if last := words.Tokens[to-1]; !last.Is(articles) {
				joined.WriteString(strings.ReplaceAll(last.Plain, ".", ""))
				text := joined.String()
				byLength[len(text)] = append(byLength[len(text)], &run{find{from: from, to: to}, titleKey{text: text, letters: lettersIn(text)}})
			}
		}
	}
	var fitted []*run
	for _, key := range s.titles {
		allowed := slipsAllowed(key.text)
		for length := len(key.text) - allowed; length <= len(key.text)+allowed; length++ {
			for _, r := range byLength[length] {
				if bits.OnesCount64(r.letters^key.letters) > 2*allowed {
					continue
				}
				slips := terms.Slips(r.text, key.text, allowed)
				if slips > allowed || digitsOf(r.text) != digitsOf(key.text) || !s.mayBeATitle(words.Tokens[r.from:r.to], slips) {
					continue
				}
				if r.Stories == nil {
					fitted = append(fitted, r)
				}
				if cost := slip*slips + key.cost; r.Stories == nil || cost < r.cost {
					r.Stories, r.cost = []story.Story{*key.story}, cost
				} else if cost == r.cost {
					r.Stories = append(r.Stories, *key.story)
				}
			}
		}
	}
	for _, r := range fitted {
		// A word that a slip has swallowed is no part of the title.
		if slices.ContainsFunc(fitted, func(o *run) bool {
			return o.from < r.to && r.from < o.to && len(o.text)-2*o.cost > len(r.text)-2*r.cost
		}) {
			continue
		}
		hasArticle := words.At(r.from-1).Is(articles) && !words.At(r.from).Paused
		if hasArticle {
			r.from--
		}
		// The article tells "The Snow Man" from "Snow Man".
		stories := preferring(preferring(r.Stories, s.isSelected), func(one story.Story) bool { return Words(one.Title).At(0).Is(articles) == hasArticle })
		finds = append(finds, find{r.from, r.to, titled(stories)})
	}
	return finds
}

// mayBeATitle keeps "why" and "road" from the stories "Why" and "Toad".
func (s *Shelf) mayBeATitle(run []Token, slips int) bool {
	isMarked := run[0].Quoted || run[len(run)-1].Capital && run[len(run)-1].Start > 0
	isRare := slices.ContainsFunc(run, func(t Token) bool { return !s.model.isCommon(t.meant) })
	return (isMarked || isRare) && (slips == 0 || len(run) > 1 || !s.writes(run[0].Plain, nil))
}

func titled(stories []story.Story) Name {
	return Name{Kind: story.ChipStory, Label: stories[0].Title, Stories: stories}
}

// digitsOf is what no slip may change: "Draft 12" is not "Draft 13".
func digitsOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
}

var rowNumber = regexp.MustCompile(`\b(?:story|id|row)(?: id| number| no)* (?P<row>\d+)\b`)

// findIDs finds the library's own ids, and the numbers that stories had in their table.
func (s *Shelf) findIDs(words Sentence) (finds []find) {
	for i, w := range words.Tokens {
		const shortest = 8 // fewer letters could be a word
		if len(w.Plain) < shortest {
			continue
		}
		if stories := s.fitting(func(one story.Story) bool { return one.ID == w.Plain }); stories != nil {
			finds = append(finds, find{i, i + 1, titled(stories)})
		}
	}
	for f, said := range words.matches(rowNumber) {
		f.Name = Name{Kind: story.ChipStory, Label: words.Quote(f.from, f.to)}
		if rows := s.fitting(func(one story.Story) bool { return one.RowID == said["row"] }); rows != nil {
			f.Name = titled(preferring(rows, s.isSelected))
		}
		finds = append(finds, f)
	}
	return finds
}

// Nearest returns the selected stories whose title or author is most like a name, and how many of them have all of its words.
func (s *Shelf) Nearest(name string, field func(story.Story) string) (near []story.Story, whole int) {
	// Initials are written in too many ways.
	wanted := slices.DeleteFunc(foldedWords(name), func(word string) bool {
		return terms.IsStopWord(word) || len(word) < 3 && digitsOf(word) == "" || word == "mrs" || word == "sir"
	})
	shared := map[string]int{}
	near = s.fitting(func(one story.Story) bool {
		if _, met := shared[field(one)]; !met && s.isSelected(one) {
			words := foldedWords(field(one))
			shared[field(one)] = len(slices.DeleteFunc(slices.Clone(wanted), func(want string) bool {
				allowed := slipsAllowed(want)
				return !slices.ContainsFunc(words, func(word string) bool {
					return want == word+"s" || want[0] == word[0] && terms.Slips(want, word, allowed) <= allowed
				})
			}))
		}
		return shared[field(one)] > 0 && s.isSelected(one)
	})
	slices.SortStableFunc(near, func(a, b story.Story) int { return cmp.Compare(shared[field(b)], shared[field(a)]) })
	for whole < len(near) && shared[field(near[whole])] == len(wanted) {
		whole++
	}
	return near, whole
}

// preferring keeps the stories that meet a condition, unless none does.
func preferring(all []story.Story, prefer func(story.Story) bool) []story.Story {
	if !slices.ContainsFunc(all, prefer) {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), func(one story.Story) bool { return !prefer(one) })
}
