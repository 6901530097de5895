package understand

import (
	"slices"

	"storyshelf/backend/story"
)

// No list of cues is complete. Where none matches, a looser hint will do if the question
// cannot be about something in a story: it names nothing but the story's own parts and
// the asking, or it is not put as a question about events.

// shopTalk is the words in which stories are talked about, as against told.
var shopTalk = setOf(`about actual actually add added again age alphabetical alphabetically amount analysis animals answer anyone app appear appearing appears
	approximately arc around ask asking assistant author authors available basic basically basics beginning behind best big bit book bot break breakdown brief
	bullet capable cast category central chat child class classify club come complete concise condensed conflict core could count cover covered covers
	creatures current currently deal deeper describe description did different divided dont down during easy else end ending ends english essay essence essential
	essentially event events ever everybody everyone exactly explain explanation far feature featured features few figures finish five folks forgot form full
	gave general genre give go goes going good great guide happen happened happening happens havent head hear help helpful high highlights homework idea ideas
	identify important include included individuals info information inside introduce introduced involved its keep key kid kids kind kinds large lay learn length
	lesson lessons level line lines little long losing lost lot made main major make many matter maybe mean meaning meet mention mentioned message mind minor minute
	minutes moral most much name named names never notes number occurs off offer old order over overall page pages paragraph paragraphs part parts people
	person personalities persons piece place play players plot point points possible present problem provide purpose put question questions quick quickly read reader
	readers reading really remember remind resolved roles rough roughly run say says section sections see sense sentence sentences shorten shorter simple simply size
	some something sort sorts split start story storys structure stuff such supposed sure take taken takes talk teach telling terms test thats them theme there theres
	thing things think three through time tl today tomorrow tone tool topic total track try trying two type types underlying understand unfold unfolds use using
	version walk way well went whats while whole whos word work works write writer written wrote year years youre account broad broadly fine half option options tips
	tragedy heroes villains spoiler friend roster everybodys generally altogether bottom crux nutshell skinny lowdown refresher reminder stop outcome first second`)

var (
	// eventQuestion is put as a question about what someone in a story did or is.
	eventQuestion = cueOf(`^(why|who|whos|whom|whose|when|did|was|were|describe|explain (why|how|what))`, `^(how|what|where|which)( [^ ]+){0,3} (did|was|were|had|will|would|happened)`,
		`^(how|what|where) (does|do|is) (the|he|she|they)`)
	// stepQuestion asks for one moment of a story, which a follow-up may do in very few words.
	stepQuestion = cueOf(`next|then|after|afterwards|before|there|else|he|she|him|her|his|they`, `^(why|where|when|how did|what did)`, `^what happened$`)

	everyPlaceHint = cueOf(`(every|each) (single )?(time|place|line|part|bit|moment|spot|point|section)|everywhere|whenever|anywhere`,
		`(all|any)( of)?( the)? (times|places|lines|parts|bits|moments|spots|sections)`, `mentions|references|occurr?ences|appearances|instances|passages|scenes|excerpts|quotes`,
		`^(search|grep|locate|highlight)`, `^find (all|every)`, `(hits|results|matches) for`, `all of them$`,
		`^({show} )?everything .* (says|said|does)$`, `^(places|times|parts|lines|moments) (where|when|that|with)`)
	anyStoryHint = cueOf(`(a|an|any|some|that|which|another) ([^ ]+ ){0,2}{story}`, `{stories}`, `which (one|ones)$`, `^(got )?any (with|about|featuring|involving|where|set)`, `(something|anything) to read`,
		`^(is there|do (i|you) have|got|{show}) one (about|with|where)`, `^read about`, `one (where|in which)`, `^(something|anything) [^ ]+ (for|to)`, `suggestions?|recommendations?`, `the [^ ]+est {story}$`, `the most [^ ]+ {story}$`)

	castHint    = cueOf(`characters|cast|people|persons|individuals|personalities|everyone|everybody|players|figures|folks|creatures|heroes and villains`, `^(who|whos)( all| is)? (appears?|features?|involved)`)
	meaningHint = cueOf(`themes?|morals?|message|lessons?|meaning|conflict|tone|teach|learn|problem|purpose`)
	plotHint    = cueOf(`plot|outcome|happens?|happened|happening|events|highlights|essence|basics|arc|unfolds?|ending|ends|breakdown|shorten|condensed|version|topic|deal|(goes|going) on`,
		`about$`, `(explain|describe|tell|break|run|walk|go|give|know|understand|put) .*({story}|{it})`, `{main} points`, `^(is|was) {it} .* in the end$`, `^{whats} {one}( in .*)?$`)
	helpHint  = cueOf(`app|tool|bot|assistant|chat|capable|questions?|ask|asking|(you|your|youre) .*(do|help|work|for|offer|have)`, `help$`, `options|tips`)
	factHints = []struct {
		fact Fact
		cue  cue
	}{
		{FactChapters, cueOf(`chapters|sections`)},
		{FactGenres, cueOf(`genres?|category|classify`)},
		{FactAuthors, cueOf(`authors|writers`, `(author|writer)( name)?{there}$`, `^who .*(wrote|written)`)},
		{FactLength, cueOf(`length|size|pages`, `how (long|big|many words)( .*)? ({one}|read|reading)`)},
	}
)

var titleLeadIns = setOf("in of on from for through down over")

// namesNothing reports whether a question has only marks and the words of asking.
func (r *reading) namesNothing() bool {
	for i, w := range r.words {
		if !shopTalk[w.meant] && !everyday[w.meant] && digitsOf(w.plain) == "" && r.isFree(run{i, i + 1}) {
			return false
		}
	}
	return true
}

func (r *reading) isShopTalk() bool {
	// "What happened to Thumbelina?" is about the girl.
	for _, title := range r.marked(titleToken) {
		if cue := r.before(title.from); cue != "" && !titleLeadIns[cue] && !storyNouns[cue] {
			return false
		}
	}
	return r.namesNothing() && (!stepQuestion.matches(r.views[0].text) || r.has(castHint))
}

func (r *reading) guessFact() (Fact, bool) {
	if r.isShopTalk() && !slices.ContainsFunc([]cue{castHint, plotCue, meaningCue, mentionsCue, eachCue, whichStoryCue}, r.has) {
		for _, hint := range factHints {
			if r.has(hint.cue) {
				return hint.fact, true
			}
		}
	}
	return FactList, false
}

func (r *reading) guessRoute() story.Route {
	isShopTalk, isEvent := r.isShopTalk(), eventQuestion.matches(r.views[0].text)
	switch {
	case isShopTalk && r.has(castHint) && !r.has(oneOfTheCast):
		return story.RouteCast
	case isShopTalk && r.has(listHint) && len(r.marked(titleToken)) == 0:
		return story.RouteCatalogue
	case isShopTalk && (r.has(meaningHint) || r.has(plotHint)) && !r.has(whoQuestion):
		return story.RouteSummary
	case isShopTalk && r.has(helpHint) && len(r.marks) == 0 && !isEvent:
		return story.RouteHelp
	case r.has(castRequest) && !r.has(oneOfTheCast) && !r.has(whoAmong):
		return story.RouteCast
	case isEvent:
	case r.has(plotRequest):
		return story.RouteSummary
	case r.has(everyPlaceHint) && !r.has(anyStoryHint) && r.mentioned() != "":
		return story.RouteMentions
	case r.has(anyStoryHint) && len(r.scope.Stories) != 1 && !r.has(inSomeStories) && !r.has(storyWithinCue) && r.sought() != "":
		return story.RouteStories
	case r.has(shelfRequest) && len(r.marked(titleToken)) == 0:
		return story.RouteCatalogue
	}
	return r.likeExamples().route
}

var (
	// These hold whatever the verb: "enumerate the characters", "ELI5 this story".
	castRequest   = cueOf(`^([^ ]+ ){1,3}(the|all)( {main})? characters{there}$`, `^who [^ ]+s (this|the whole) {story}$`)
	plotRequest   = cueOf(`(the|its)( whole| entire| {main})? plot({there}$| in | so | and )`, `(a|an) ([^ ]+ ){1,3}(of|on) {one}$`, `^[^ ]+ this {story}$`)
	shelfRequest  = cueOf(`(my|our) {shelf}`, `LENGTH`)
	listHint      = cueOf(`{stories}|(my|our) {shelf}`, `(list|see) (of )?everything`)
	whoAmong      = cueOf(`^(who|which|what|is|are|do|did) .*(of|to|with|among|between) (the|all)`)
	oneOfTheCast  = cueOf(`^(why|how|where|when|what (did|does|do))`)
	whoQuestion   = cueOf(`^(who|whos|whom)|character|person`)
	inSomeStories = cueOf(`(in|of) (the|my|these) {kind}{stories}`, `TITLE`, `(the|this) {story}`)
)
