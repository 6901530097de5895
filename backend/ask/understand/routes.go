package understand

import "storyshelf/backend/story"

func (r *reading) route() story.Route {
	if cued := r.cuedRoute(); cued != "" {
		return cued
	}
	return r.guessRoute()
}

// cuedRoute picks the first route that has a cue, if any has. The order matters: "every mention of gold in
// each story" is not a table, and "stories with a happy ending" is not a summary.
func (r *reading) cuedRoute() story.Route {
	_, asksFact := r.fact()
	titles := len(r.marked(titleToken))
	switch {
	case r.q.Each:
		return story.RouteEach
	case asksFact:
		return story.RouteCatalogue
	case (r.has(mentionsCue) || r.isSearchForQuotation()) && !r.has(whichStoryCue) && !r.has(firstPlace) && r.mentioned() != "":
		return story.RouteMentions
	case r.has(eachCue) && !r.has(everyStoryListed):
		return story.RouteEach
	case titles > 1 && r.has(comparing), r.has(compareCue), len(r.scope.Stories) > 1 && r.has(compareSelectionCue):
		return story.RouteCompare
	case (r.has(whichStoryCue) || r.has(storySearchCue) || r.has(somethingCue) && len(r.scope.Stories) != 1) && !r.has(storyWithinCue) && r.sought() != "":
		return story.RouteStories
	case r.has(castCue) && (!r.has(someOfTheCast) || r.namesNothing()):
		return story.RouteCast
	case r.has(plotCue), r.has(meaningCue), soFarCue.matches(r.shape().text):
		return story.RouteSummary
	case r.has(listCue) && titles == 0 && r.sought() == "" && (len(r.scope.Stories) != 1 || !r.has(roomInAStory)):
		return story.RouteCatalogue
	}
	return ""
}

// isAboutWholeStories reports whether a route's object is a story, so that any title will do as one.
func isAboutWholeStories(route story.Route) bool {
	return route == story.RouteSummary || route == story.RouteCast || route == story.RouteCatalogue || route == story.RouteCompare
}

var (
	firstPlace = cueOf(`^where .* (first|last) \w+( up)?$`)

	eachCue = cueOf(
		`(each|every)( single| one)?( of( the| my| these| those| our)?)? {kind}({story}|{stories}|GENRE)`,
		`(for|in|of|summarise) each( one| of (them|these|those))?$`, `^(for|in) each( one| of (them|these|those))? (who|what|whats|whos|how|where|why|when|does|is|tell|give|list|name)`,
		`for each( one)? (whether|if|who|what)`, `per {story}`, `{story} by {story}`, `each (ones?|storys|tales|books)( \w+)?$`,
		`{stories} .*(one by one|one at a time|in turn|individually|separately)`,
		`(^for|^in|^across|^ask|^(run|ask) .* (over|across|on|of)|summarise|(go|run|look) through|(summary|summaries|morals?|themes?|endings?|settings?|hero(es)?|villains?|characters?) (of|for|in)) all( of)?( the| my| these)? {kind}{stories}`,
		`(table|spreadsheet|csv) .*({stories}|{shelf})`, `^summarise (them all|all of them|(my|these|the) {kind}{stories})`)
	everyStoryListed = cueOf(`^({show} )?(every|each)( single)? {kind}{story}($| (that|which|where|with|about|by|in which|featuring|involving|LENGTH|i|you|(in|on) {mine}$))`)

	// comparing needs two titles beside it; compareCue is enough alone.
	comparing = cueOf(`compar\w+|contrast\w*|vs|v|differ\w*|similar\w*|alike|TITLE (is )?((anything|much|at all|a bit) )?(like|unlike) TITLE|same|common|both|share[sd]?|parallels?|resembl\w+|overlap|than`,
		`side by side|stacks? up|against|apart|distinguish\w*|between|connect\w*|relate[sd]?|links?|(which|whose|who) .*TITLE or .*TITLE`, `TITLE (or|and) TITLE (which|whose)`)
	compareCue = cueOf(
		`^(compare|contrast)( and contrast)?( (the|their) (endings?|openings?|beginnings?|plots?|themes?|morals?))?( (these|those|the|both)( two)?( {stories})?| them| both)?$`,
		`(compare|contrast)( the \w+ of)? (TITLE|{it} (with|to|and))`, `({it}) (compares?|differs?|(is )?(similar|different)) (to|with|from) TITLE`,
		`(compare|contrast|comparison|differences?|similarities) .*(two|both|these|those) {stories}`, `(two|both|these|those) {stories} .*(compare|differ|different|similar|alike|in common)`)
	compareSelectionCue = cueOf(`^(compare|contrast)`, `(they|these|two|them) (compare|differ|different|similar|alike|have in common)`, `(differences?|similarities)( between (them|these|the two))?$`)

	// someOfTheCast may go on to ask about events: "which characters are lying?"
	someOfTheCast = cueOf(`^(which|what|how many) characters`)
	castCue       = cueOf(
		`^({whos}|{whats}|{show}|introduce( me to)?|describe|identify|what|which|how many|(a )?list of|i (want|need)|tell me about)?( ?(a|the|all|of|list|names?|every|each|its|different|various|named|most|minor|other|and|supporting|secondary|{main}))* ?`+
			`(characters|cast( members| list)?|protagonists|players|figures|character (list|names|guide|roster|rundown|overview|summary|summaries|breakdown))`+
			`({there}| (are|do|does|appear|show|feature|turn|come|have|is|and|with|in order|there|that|we|list)( .*)?)$`,
		`(list|rundown|roster|overview|summary|guide|names|breakdown|index) (of|to)( (all|the|{main}))* (characters|cast|people{there}$)`,
		`^({show}|who is) (every|each) (named )?(character|person){there}$`, `cast (list|of characters)|character list|dramatis personae|whos who|who is who`,
		`^(whos|who is|who are|who all is|who all are|who (appears|features|stars|shows up|turns up|do we meet|is involved|takes part))( all)? in {it}{there}$`,
		`^who (appears|features|do (we|i) meet|is involved|are the people)$`, `TITLE( {main})? (characters|cast)$`,
		`^({whos}|{show}|which|what)( (all|the|of|names|{main}))* (people|names|everyone|everybody)( (who |that )?(are|is|appears?|features?|shows? up|named|mentioned))*( (in|of|from) {it})+$`,
		`^{show} (everyone|everybody|(all )?the (people|names))( who appears)?$`)
)
