package understand

import (
	"cmp"
	"slices"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/story"
)

// offers words each request that can be offered as the other reading. Some stand for their whole route.
var offers = map[wording.Request]string{
	"passages": "Look for the answer in the text", "stories": "Search for stories by subject", "stories/like": "Find similar stories",
	"summary": "Summarise it", "cast": "List the characters", "compare": "Compare the stories", "each": "Ask each story",
	"mentions": "Count the very words", "mentions/meaning": "Search by meaning",
	"catalogue/list": "List the stories", "catalogue/count": "Count the stories", "catalogue/length": "Count the words", "catalogue/chapters": "List the chapters",
	"catalogue/authors": "Show the authors", "catalogue/genres": "Show the genres", "catalogue/labels": "Show the labels", "catalogue/stats": "Show the statistics",
	"catalogue/longest": "Show the longest", "catalogue/shortest": "Show the shortest", "catalogue/newest": "Show the newest", "catalogue/oldest": "Show the oldest",
	"catalogue/average": "Show the average length", "catalogue/chapter-lengths": "Show the words in each chapter",
}

type option struct {
	wording.Parse
	worth float64
}

// choose takes the request that is both likely from the words and possible here, and offers the next if it comes close.
func (r *reading) choose() error {
	const weighed, closeBy = 6, 0.15
	sentence := r.names.Scan(r.q.Text)
	guesses, as := sentence.Guesses(), wording.Request(r.q.As)
	if r.q.Each {
		as = wording.Request(story.RouteEach)
	}
	if as != "" {
		if !slices.ContainsFunc(guesses, func(g wording.Guess) bool { return g.Request == as }) {
			return story.Errorf(story.CodeInvalid, "There is no way to read a question as “%s”; give the key that an answer offered.", as)
		}
		guesses = []wording.Guess{{Request: as}}
	}
	// A title alone answers "Which story?".
	if r.earlier != nil && r.earlier.turn.Answer.Kind == story.KindHelp && len(sentence.Tokens) == 1 && sentence.At(0).Kind == story.ChipStory && as == "" {
		guesses = []wording.Guess{{Request: wording.Again}}
	}
	var options []option
	for i, guess := range guesses {
		if i < weighed || guess.Request.Route() == story.RoutePassages || guess.Request == wording.Again {
			p := sentence.As(guess.Request)
			p.Ignore(r.isOff)
			options = append(options, option{p, guess.Chance * r.plausibility(p)})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.worth, a.worth) })
	r.parse = options[0].Parse
	// After an answer about chapters, "and the shortest one?" is about them too.
	if ofChapters := r.parse.Request + "-chapter"; r.earlier != nil && len(r.earlier.turn.Answer.Chapters) > 0 && as == "" && !speaksOfTheShelf(r.parse) &&
		slices.ContainsFunc(guesses, func(g wording.Guess) bool { return g.Request == ofChapters }) {
		r.parse = sentence.As(ofChapters)
	}
	if r.parse.Request.Route() == story.RouteMentions {
		// Whether the words or their meaning is wanted is often unsaid.
		r.offer(map[bool]wording.Request{true: "mentions", false: "mentions/meaning"}[r.parse.Request.Detail() == "meaning"])
	}
	for _, o := range slices.Backward(options[1:]) {
		if o.worth > closeBy*options[0].worth && !r.answersAlike(o.Request) && len(o.Unused()) == 0 {
			r.offer(o.Request)
		}
	}
	return nil
}

func (r *reading) offer(request wording.Request) {
	if label := offers[request]; label != "" {
		r.Other = &story.Other{Key: string(request), Label: label}
	}
}

func (r *reading) answersAlike(other wording.Request) bool {
	own := r.parse.Request
	isCensus := func(request wording.Request) bool { return request == "catalogue/list" || request == "catalogue/count" }
	return own.Route() == other.Route() && (own.Route() != story.RouteCatalogue || own.Detail() == other.Detail() || isCensus(own) && isCensus(other))
}

// plausibility weighs a request by what the router cannot see: the selection, the chat, and whether the words all have a use.
func (r *reading) plausibility(p wording.Parse) float64 {
	const unlikely, unusedWords = 0.03, 0.15
	titles, oneSelected := len(p.Named(story.ChipStory)), len(r.q.Scope.Stories) == 1
	lacks := false
	switch route := p.Request.Route(); {
	case route != story.RoutePassages && p.IsStrange() && !speaksOfTheShelf(p):
		return 0
	case p.Request == wording.Again:
		return r.plausibilityOfAgain(p)
	case route != story.RoutePassages && len(p.Tokens) == 1 && p.Subject() != "" && !p.At(0).Quoted:
		return 0 // One bare word, such as "whodunnit", asks for no count or search of itself.
	case route == story.RouteMentions || p.Request == "stories":
		if p.Subject() == "" || route == story.RouteStories && p.At(0).Is("why who where when") && !p.Has("story stories book books tale tales shelf i my") {
			return 0
		}
		lacks = route == story.RouteStories && oneSelected
	case route == story.RouteEach:
		lacks = !speaksOfTheShelf(p) && !p.Has("tale one these them per text table")
	case route == story.RouteStories:
		lacks = titles == 0 && len(r.atHand()) != 1
	case route == story.RouteCatalogue && r.asksOfEarlierWriting(p):
		return 0
	case route == story.RouteCatalogue:
		// "What is Tom's latest idea?" One story is not counted or ranked.
		lacks = Fact(p.Request.Detail()).isOfSeveral() && (oneSelected || titles == 1) && !speaksOfTheShelf(p)
	case route == story.RouteCompare:
		lacks = slices.ContainsFunc(p.Named(story.ChipStory), func(t wording.Token) bool { return t.Stories == nil }) && !p.Has("compare contrast") ||
			titles < 2 && p.Subject() != "" && len(r.atHand())+titles < 2 || titles == 0 && p.Subject() != "" && len(r.atHand()) > mostCompared
	case route == story.RoutePassages && r.earlier != nil && r.earlier.wasCounted() && p.Follows():
		return unusedWords // What follows a count is seldom about events.
	case route == story.RouteMore || route == story.RouteHelp:
		lacks = titles > 0
	}
	worth := 1.0
	if lacks {
		worth = unlikely
	}
	// Free words that the one selected story has are likely to be about it. Otherwise it is safer for the catalogue to decline them.
	if unused := p.Unused(); (oneSelected && p.Request.Route() != story.RouteMentions || p.Request == "summary") && slices.ContainsFunc(unused, r.names.SelectionWrites) {
		worth *= unusedWords * unusedWords
	} else if len(unused) > 0 && (p.Request.Route() != story.RouteCatalogue || !speaksOfTheShelf(p)) {
		worth *= unusedWords
	}
	return worth
}

func speaksOfTheShelf(p wording.Parse) bool {
	return p.Has("story stories book books tales shelf library i my those") || slices.ContainsFunc(p.Conditions(), func(c wording.Condition) bool { return !c.Has(story.ChipStory) })
}

// asksOfEarlierWriting tells the writer of a letter in the story from the story's author.
func (r *reading) asksOfEarlierWriting(p wording.Parse) bool {
	return r.earlier != nil && r.earlier.said != "" && p.Has("wrote") && p.Has("it that") &&
		wording.Words(r.earlier.turn.Question.Text+" "+r.earlier.said).Has("letter note message warning poem song diary inscription telegram")
}

func (r *reading) plausibilityOfAgain(p wording.Parse) float64 {
	const sure = 10
	chapters := p.Named(story.ChipChapter)
	switch {
	case r.earlier == nil || len(chapters) > 0 && chapters[0].Chapters.From == wording.FromEarlier:
	case p.Subject() != "" && r.earlier.turn.Answer.Route == story.RouteMentions:
		return sure
	case p.Subject() == "" && len(p.Conditions())+len(chapters) > 0 && r.earlier.turn.Answer.Route != story.RoutePassages:
		return sure
	case p.Subject() == "" && len(p.Conditions())+len(chapters) > 0:
		return 1
	}
	return 0
}

// unanswerable refuses to give an exact answer to only a part of a question, unless that was asked for.
func (r *reading) unanswerable() *story.Answer {
	unused := r.parse.Unused()
	if chapters := r.parse.Named(story.ChipChapter); len(chapters) > 0 && r.Route == story.RouteCatalogue && !Fact(r.parse.Request.Detail()).takesChapters() {
		unused = append(unused, chapters[0].Of(r.parse.Text))
	}
	if len(unused) > 0 && r.Route == story.RouteCatalogue && r.q.As == "" {
		if r.Other == nil {
			r.Other = &story.Other{Key: string(r.parse.Request), Label: "Answer without those words"}
		}
		return cannotUse(unused)
	}
	if unused = append(unused, r.parse.Asides()...); len(unused) > 0 && (r.Route == story.RouteCatalogue || r.Route == story.RouteMentions || r.parse.Request == likeRequest) {
		r.Notes = append(r.Notes, "This takes no account of "+quoted(unused)+".")
	}
	return nil
}
