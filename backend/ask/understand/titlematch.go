package understand

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// titleKey is a way to write a title: its words run together, without articles, so that
// neither "Snowman" for "Snow Man" nor a "The" more or less counts as a slip.
type titleKey struct {
	text    string
	letters uint64
	story   *story.Story
	// short is set for "Peter Rabbit", as against "The Tale of Peter Rabbit".
	short bool
}

var genericOpenings = setOf("tale story adventure adventures legend history chronicle")

func titleKeys(stories []story.Story) []titleKey {
	keys := make([]titleKey, 0, len(stories))
	for i := range stories {
		add := func(words []string, short bool) {
			if text := strings.Join(words, ""); text != "" {
				keys = append(keys, titleKey{text, lettersIn(text), &stories[i], short})
			}
		}
		title := stories[i].Title
		words := withoutArticles(foldedWords(title))
		add(words, false)
		if len(words) > 2 && genericOpenings[words[0]] && words[1] == "of" {
			add(words[2:], true)
		}
		if subtitle := strings.IndexAny(title, ":;(—"); subtitle > 0 {
			add(withoutArticles(foldedWords(title[:subtitle])), true)
		} else if or := slices.Index(words, "or"); or > 0 {
			add(words[:or], true)
		}
	}
	return keys
}

func withoutArticles(words []string) []string {
	return slices.DeleteFunc(words, func(word string) bool { return articles[word] })
}

// likeness is a run of words that is written like a title.
type likeness struct {
	run
	titleKey
	slips int
}

// worth prefers the longer of two titles, unless it takes more slips.
func (l likeness) worth() int {
	if l.short {
		return len(l.text) - 3*l.slips - 1
	}
	return len(l.text) - 3*l.slips
}

// likenesses returns every run that is within a few slips of a title, the best first.
func (s *sentence) likenesses(keys []titleKey) []likeness {
	const longestTitle, mostSlips = 24, 2 // words, letters
	byLength := map[int][]likeness{}
	for from := range s.words {
		var joined strings.Builder
		for to := from; !articles[s.words[from].plain] && to < min(from+longestTitle, len(s.words)); to++ {
			if plain := strings.ReplaceAll(s.words[to].plain, ".", ""); !articles[plain] {
				joined.WriteString(plain)
				text := joined.String()
				byLength[len(text)] = append(byLength[len(text)], likeness{run: run{from, to + 1}, titleKey: titleKey{text: text, letters: lettersIn(text)}})
			}
		}
	}
	var found []likeness
	for _, key := range keys {
		allowed := min(slipsAllowed(key.text), mostSlips)
		for length := len(key.text) - allowed; length <= len(key.text)+allowed; length++ {
			for _, typed := range byLength[length] {
				if bits.OnesCount64(typed.letters^key.letters) > 2*allowed {
					continue
				}
				if n := terms.Slips(typed.text, key.text, allowed); n <= allowed && digitsOf(typed.text) == digitsOf(key.text) {
					found = append(found, likeness{typed.run, key, n})
				}
			}
		}
	}
	slices.SortStableFunc(found, func(a, b likeness) int { return cmp.Or(b.worth()-a.worth(), a.slips-b.slips) })
	return found
}

// digitsOf is what no slip may change: "Draft 12" is not "Draft 13".
func digitsOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
}

// nearTitles returns the stories whose titles are most like a name, and whether the first alone has all its words.
func nearTitles(name string, stories []story.Story) (near []story.Story, sure bool) {
	wanted := slices.DeleteFunc(foldedWords(name), func(word string) bool { return small[word] || storyNouns[word] })
	shared := map[string]int{}
	for _, s := range stories {
		words := foldedWords(s.Title)
		for _, want := range wanted {
			allowed := slipsAllowed(want[1:])
			if slices.ContainsFunc(words, func(word string) bool { return terms.Slips(want, word, allowed) <= allowed }) {
				shared[s.ID]++
			}
		}
		if shared[s.ID] > 0 {
			near = append(near, s)
		}
	}
	slices.SortStableFunc(near, func(a, b story.Story) int { return cmp.Or(shared[b.ID]-shared[a.ID], len(a.Title)-len(b.Title)) })
	hasAll := func(i int) bool { return i < len(near) && shared[near[i].ID] == len(wanted) }
	return near, hasAll(0) && !hasAll(1)
}
