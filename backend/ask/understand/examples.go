package understand

import (
	_ "embed"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"storyshelf/backend/story"
)

//go:embed examples.txt
var examplesText string

// request is what an example asks for. Only the catalogue's have a fact.
type request struct {
	route story.Route
	fact  Fact
}

type example struct {
	features []string
	request  int // an index into router.requests
}

// router tells which examples a shape is like, by logistic regression on its words and pairs of words.
type router struct {
	requests []request
	weights  map[string][]float64 // of a feature, for each request
}

// fittedRouter is fitted when first needed, which is quick enough that no weights are shipped.
var fittedRouter = sync.OnceValue(func() router {
	const passes, rate = 10, 0.15
	requests, examples := readExamples()
	m := router{requests, map[string][]float64{}}
	order := rand.New(rand.NewPCG(1, 1)) // Seeded, so that a question always takes the same route.
	for range passes {
		order.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for _, e := range examples {
			m.learn(e, rate)
		}
	}
	return m
})

func readExamples() (requests []request, examples []example) {
	for line := range strings.Lines(examplesText) {
		switch line = strings.TrimSpace(line); line[0] {
		case '#':
		case '[':
			route, fact, _ := strings.Cut(strings.Trim(line, "[]"), " ")
			requests = append(requests, request{story.Route(route), Fact(fact)})
		default:
			examples = append(examples, example{featuresOf(line), len(requests) - 1})
		}
	}
	return requests, examples
}

func featuresOf(shape string) []string {
	words := strings.Fields("^ " + shape + " $")
	features := slices.Clone(words[1:])
	for i := range words[1:] {
		features = append(features, words[i]+" "+words[i+1])
	}
	slices.Sort(features)
	return slices.Compact(features)
}

func (m router) learn(e example, rate float64) {
	excess := m.probabilities(e.features)
	excess[e.request]--
	for _, feature := range e.features {
		weights, known := m.weights[feature]
		if !known {
			weights = make([]float64, len(m.requests))
			m.weights[feature] = weights
		}
		for i := range weights {
			weights[i] -= rate * excess[i]
		}
	}
}

func (m router) probabilities(features []string) []float64 {
	scores := make([]float64, len(m.requests))
	for _, feature := range features {
		for i, weight := range m.weights[feature] {
			scores[i] += weight
		}
	}
	best, sum := slices.Max(scores), 0.0
	for i := range scores {
		scores[i] = math.Exp(scores[i] - best)
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
	return scores
}

// nearest returns the likeliest request, and its probability.
func (m router) nearest(shape string) (request, float64) {
	probabilities := m.probabilities(featuresOf(shape))
	best := slices.Max(probabilities)
	return m.requests[slices.Index(probabilities, best)], best
}

// likeExamples is the last resort, for a question with neither cue nor hint. To take a question
// about events for anything else is the worse fault, so it must be very like the examples.
func (r *reading) likeExamples() request {
	const likely, allButSure = 0.55, 0.9
	like, probability := fittedRouter().nearest(r.shape().text)
	mayBeEvent := eventQuestion.matches(r.views[0].text) || r.earlier != nil && r.loosePronoun() >= 0
	if probability < likely || mayBeEvent && probability < allButSure || r.has(leftToCues) || !r.canTake(like.route) {
		return request{route: story.RoutePassages}
	}
	return like
}

// leftToCues are wordings whose route hangs on one noun, which the cues know and the examples cannot.
var leftToCues = cueOf(`^(how many|what happens|(what|how) about)`)

// canTake reports whether the question has what a route needs.
func (r *reading) canTake(route story.Route) bool {
	titles := len(r.marked(titleToken))
	switch route {
	case story.RouteStories:
		return len(r.scope.Stories) != 1 && titles == 0 && !r.has(storyWithinCue) && r.sought() != ""
	case story.RouteMentions:
		return r.mentioned() != ""
	case story.RouteCompare:
		return titles > 1
	case story.RouteMore:
		return r.earlier != nil && len(r.marks) == 0
	case story.RouteHelp:
		return len(r.marks) == 0
	}
	return !r.asksOfEarlierWriting()
}
