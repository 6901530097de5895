package wording

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/linear"
	"storyshelf/backend/story"
)

var refit = flag.Bool("refit", false, "fit the model to the examples again")

func TestTheModelIsFittedToTheExamples(t *testing.T) {
	examples, digest := readExamples(t)
	if !*refit {
		require.Equal(t, digest, fitted().Digest, "The examples have changed: run go generate.")
		return
	}
	m := fit(t, examples)
	m.Digest = digest
	var stored bytes.Buffer
	require.NoError(t, gob.NewEncoder(&stored).Encode(m))
	require.NoError(t, os.WriteFile("model.gob", stored.Bytes(), 0o600))
}

// example is a line of the files that examples/README.md describes.
type example struct {
	request Request
	follows bool
	words   []marked
}

func (e example) isAside() bool { return e.request.Route() == "aside" }

// withAside now and then puts something before or after an example that has no bearing on it.
func (e example) withAside(asides []example, random *rand.Rand) example {
	if random.Float64() > 0.2 {
		return e
	}
	aside := asides[random.IntN(len(asides))]
	words := slices.Clone(aside.words)
	for i := range words {
		words[i].role = Aside
	}
	first, second := words, e.words
	if place := aside.request.Detail(); place == "after" || place == "" && random.IntN(2) == 0 {
		first, second = slices.Clone(e.words), words
	}
	first[len(first)-1].text = strings.TrimSuffix(first[len(first)-1].text, ",") + ","
	e.words = slices.Concat(first, second)
	return e
}

type marked struct {
	text string
	role Role
}

func (m marked) isPlaceholder() bool {
	return strings.ContainsAny(m.text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
}

func readExamples(t *testing.T) (examples []example, digest []byte) {
	t.Helper()
	paths, err := filepath.Glob("examples/*.txt")
	require.NoError(t, err)
	hash := sha256.New()
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		var request Request
		for line := range strings.Lines(string(text)) {
			line = strings.TrimSpace(line)
			hash.Write([]byte(line + "\n"))
			if strings.HasPrefix(line, "[") {
				request = Request(strings.Trim(line, "[]"))
			} else if line != "" {
				line, follows := strings.CutPrefix(line, "> ")
				examples = append(examples, example{request, follows, markedWords(line)})
			}
		}
	}
	return examples, hash.Sum(nil)
}

func markedWords(line string) (words []marked) {
	within := Asking
	for word := range strings.FieldsSeq(line) {
		switch {
		case strings.Contains(word, "{"):
			within = Subject
		case strings.Contains(word, "<"):
			within = Naming
		}
		role := within
		if word[0] == '!' {
			role = Denying
		}
		if strings.ContainsAny(word, "}>") {
			within = Asking
		}
		words = append(words, marked{strings.NewReplacer("{", "", "}", "", "<", "", ">", "", "!", "").Replace(word), role})
	}
	return words
}

func fit(t *testing.T, examples []example) model {
	t.Helper()
	const draws = 6 // of each example
	var router, follower, tagger linear.Lessons
	m, random := model{Words: vocabulary(examples)}, rand.New(rand.NewPCG(1, 1))
	asides := slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return !e.isAside() })
	for _, e := range slices.DeleteFunc(examples, example.isAside) {
		for range draws {
			p := draw(m, e.withAside(asides, random), random)
			router.Add(string(e.request), p.features())
			follower.Add(strconv.FormatBool(e.follows), p.features())
			for i, token := range p.Tokens {
				assert.False(t, token.Role == Naming && token.Kind == "", "“%s” names nothing in: %s", token.Plain, p.Text)
				tagger.Add(string(token.Role), p.tokenFeatures(i))
			}
		}
	}
	m.Router, m.Follower, m.Tagger = router.Fit(), follower.Fit(), tagger.Fit()
	return m
}

// usage counts the examples that have a word.
type usage struct {
	all, free int
	denies    bool
	asking    map[Request]int // by route and detail
}

func (r Request) sort() Request { return Request(string(r.Route()) + "/" + r.Detail()) }

// vocabulary numbers the requests in the order that it meets them, as the router does.
func vocabulary(examples []example) (entries []entry) {
	var requests []Request
	usages, sizes := map[string]*usage{}, map[Request]int{}
	for _, e := range examples {
		if sizes[e.request.sort()]++; !slices.Contains(requests, e.request) && !e.isAside() {
			requests = append(requests, e.request)
		}
		for _, w := range e.words {
			for _, word := range foldedWords(w.text) {
				if w.isPlaceholder() {
					continue
				}
				if usages[word] == nil {
					usages[word] = &usage{asking: map[Request]int{}}
				}
				usages[word].all++
				usages[word].denies = usages[word].denies || w.role == Denying
				if w.role == Asking && e.request.Route() != story.RoutePassages && !e.isAside() {
					usages[word].asking[e.request.sort()]++
				} else if w.role != Asking && e.request.Route() == story.RouteCatalogue {
					usages[word].free++
				}
			}
		}
	}
	for _, word := range slices.Sorted(maps.Keys(usages)) {
		u, e := usages[word], entry{Word: word, Count: usages[word].all, Denies: usages[word].denies}
		for i, request := range requests {
			if u.asking[request.sort()] > 0 || u.isHarmless(sizes) {
				e.Asks |= 1 << i
			}
		}
		if e.Asks != 0 || u.free > 0 || u.all > 1 {
			entries = append(entries, e)
		}
	}
	return entries
}

// isHarmless reports whether a word may be left aside in any request. It may not if it often sets a condition,
// or if it marks out one request, as "longest" does.
func (u usage) isHarmless(sizes map[Request]int) bool {
	const marksOut = 0.1 // of a request's examples
	asking, marked := 0, 0
	for request, count := range u.asking {
		if asking += count; request.Route() == story.RouteCatalogue && float64(count) > marksOut*float64(sizes[request]) {
			marked += count
		}
	}
	return asking > 3*u.free && 2*marked < asking
}
