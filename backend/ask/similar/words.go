package similar

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const (
	wordsShown = 4
	// The openings of so many other stories show which words are usual on this shelf.
	backgroundStories = 40
	backgroundBytes   = 50_000
	// usualRate stands in for one more such story, in which every word is this share of all.
	usualRate = 1.0 / 2000
)

// everyday words are in any story, which a small shelf has too few others to show.
var everyday = terms.NewSet(strings.Fields(`said say says asked told came come went go going got get made make took take put gave give saw see looked look
	knew know thought think let like well way thing things time day back away two three first last little great good long old man nothing something anything chapter
	stood sat lay ran find found want wanted keep kept bring brought enough along round together others several`))

// vocabulary is how one story uses the words that say something.
type vocabulary struct {
	length int
	uses   map[string]use // by split.Word's Key
}

type use struct {
	// count leaves out the word's uses as a name.
	count int
	// written is empty unless it stands in lower case somewhere.
	written string
}

func vocabularyOf(text string) vocabulary {
	v, before := vocabulary{uses: map[string]use{}}, ""
	for word := range split.Words(text) {
		v.length++
		initial, _ := utf8.DecodeRuneInString(word.Of(text))
		// "The Giant" is a giant.
		if plain := unicode.IsLower(initial); len(word.Key) > 2 && (plain || before == "the" || before == "a") {
			key, possessive := strings.CutSuffix(word.Key, "'s")
			u := v.uses[key]
			if u.count++; plain && !possessive {
				u.written = word.Of(text)
			}
			v.uses[key] = u
		}
		before = word.Key
	}
	return v
}

func (v vocabulary) rate(key string) float64 {
	return float64(v.uses[key].count) / float64(max(v.length, 1))
}

// vocabularies are those of several stories, by id.
type vocabularies map[string]vocabulary

// readWords reads the stories that are compared, and a background that is spread over all.
func readWords(ctx context.Context, library Library, compared, all []story.Story) (vocabularies, error) {
	read := vocabularies{}
	wanted := slices.Clone(compared)
	for i := range min(len(all), backgroundStories) {
		wanted = append(wanted, all[i*len(all)/min(len(all), backgroundStories)])
	}
	for i, s := range wanted {
		if _, done := read[s.ID]; done {
			continue
		}
		doc, err := library.Document(ctx, s.ID)
		if err != nil && !story.Is(err, story.CodeUnknown) {
			return nil, err
		}
		if i >= len(compared) {
			doc.Text = doc.Text[:min(len(doc.Text), backgroundBytes)]
		}
		read[s.ID] = vocabularyOf(doc.Text)
	}
	return read, nil
}

// shared returns the words that two stories both use far more than the others do.
func (all vocabularies) shared(a, b string) (words []string) {
	weights := map[string]float64{}
	for key, inA := range all[a].uses {
		inB := all[b].uses[key]
		if min(inA.count, inB.count) < 2 || inA.written+inB.written == "" || everyday[key] || terms.IsGrammar(key) {
			continue
		}
		usual := usualRate
		for id, other := range all {
			if id != a && id != b {
				usual += other.rate(key)
			}
		}
		usual /= float64(len(all) - 1)
		// Rates, and not counts, since a novel has nearly every word a few times.
		const farMore = 2
		if rateA, rateB := all[a].rate(key), all[b].rate(key); min(rateA, rateB) > farMore*usual {
			weights[key] = math.Sqrt(rateA*rateB) * math.Log(min(rateA, rateB)/usual)
		}
	}
	stems := terms.Set{}
	for _, key := range slices.SortedFunc(maps.Keys(weights), func(x, y string) int { return cmp.Or(cmp.Compare(weights[y], weights[x]), cmp.Compare(x, y)) }) {
		if stem := terms.Stem(key); !stems[stem] && len(words) < wordsShown {
			words, stems[stem] = append(words, cmp.Or(all[a].uses[key].written, all[b].uses[key].written)), true
		}
	}
	return words
}
