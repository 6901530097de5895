package understand

const having = `about|with|where|in which|featuring|involving|containing|mentioning|concerning|that|which|whose|set|on|of|like|similar to|dealing|having|has|have|features?|involves?`

var (
	whichStoryCue = cueOf(
		`^(in |from )?(which|what|how many)( (of|the|my|these|those|other))* {kind}({story}|{stories}|GENRE)`,
		`(which|what) ({story}|{stories}|ones)( (is|was) (it|that|this))?$`, `which (of (these|them|those|mine)|ones?) (is|are|has|have|features?|involves?|mentions?|contains?|includes?|deals?|takes?|ends?)`,
		`(name|title) of (the|that) {story} (`+having+`)`, `^(whats|what (is|was)|wheres|where is|find( me)?|(im |i am )?looking for) (the|that) (one|{story}) (about|with|where|in which)`)
	storySearchCue = cueOf(
		`^(({show}|recommend|suggest|pick|read me|(i|id|i would) (want|need|like|love|fancy|remember|read)|(im |i am )?(looking|searching|in the mood) for|{whats}|who has|(is|are) there|(do|have) (i|we|you) (have|got)|got|know|read) )?`+
			`((a|an|any|some|all|every|another|other|more|few|couple|of|my|good|{number}) )*([^ ]+ ){0,2}{kind}({story}|{stories}|GENRE)( (here|by AUTHOR|LENGTH|(in|on|from) {mine}))* (`+having+`|for)`,
		`^({show}|recommend|suggest|pick|(i|id|i would) (want|need|like|love|fancy)|(im |i am )?looking for|(is|are) there|(do|have) (i|we|you) (have|got)|(got )?any)`+
			`( (a|an|any|some|all|my|me|few|good))* ([^ ]+ ){1,2}({stories}|GENRE)$`,
		`^({show}|recommend|suggest|(i|id) (want|need|like)|(im )?looking for|is there) (a|an) ([^ ]+ ){1,2}{story}$`, `^(a |any )?[^ ]+ {stories}$`,
		`^(recommend|suggest)`, `what (should|can|could) i read`, `^({show}|(i|id) (want|need|like)) something`, `^(something|anything) [^ ]+( LENGTH)?$`,
		`^((do|does|is|are|which) )?(any|which) of (these|them|those)`, `(any|which) of (my|the|these) {kind}{stories}`, `^(do|does|is|are) (any|there any|there a) {kind}({story}|{stories})`,
		`what (have|do) (i|we|you) (got|have)( that)?s? (about|on|with|featuring|involving)`, `^(search|look)( through| in)? {mine} for`,
		`^(the|that) (one|{story}) (about|with|where|in which)`, `(remember|recall|find|forgot|forget) (a|the|that|which) {story} (about|with|where|in which|had|has)`)
	// somethingCue looks for a story, unless one is selected to look in.
	somethingCue = cueOf(`(^|({show}|there|have|got|want|need|like|for|read) )(something|anything)( [^ ]+| to read| (in|on) {mine})? (about|with|featuring|involving|set in|where|like)`)
	// storyWithinCue is about a story that is told, or a book that is read, inside one.
	storyWithinCue = cueOf(`^(what|which|how many) ({story}|{stories}) (did|does|do|was|were|had|would|will|could) .*(tell|told|telling|read|reading|hear|heard|know|write|writing|have|want|give|carry)( .*)?`,
		`^(why|when|how (did|does|do|are|is|was))( [^ ]+)? ({story}|{stories})`, `^(what|which) {story} did .* ([^ i][^ ]*|it)$`, `^how many ({stories} did|GENRE (did|does|do)) (he|she|the|[a-z]{4,})`,
		`^{whats} (the|this) ([^ ]+ )?{story}( [a-z]+)? (about{there}$|of|in|for)`, `^{show} the {story} (of|in) {it}`, `^((does|did|is|was|has|can) )?(the|this) {story} (has|have|of|for|on|set)`,
		`^{whats} the (storys|books|tales)`, `(anything|something) (about|with) .* in {it}$`)
	// searchWords ask for the stories, and so are no part of their subject.
	searchWords = setOf(smallWords, storyWords, askingWords, `fairy folk bedtime talk talks write wrote recommend suggest pick read love fancy remember recall forgot forget searching mood another other more
		few couple good something anything everything featuring feature features involving involve involves containing contain contains include includes mention
		mentions mentioning concerning dealing deal deals similar many called theme themes library shelf bookshelf collection catalogue database mine thats
		available currently loaded uploaded imported added stored saved indexed own written total whole entire full complete names tagged labelled labeled classified
		marked genre genres category fiction both long alphabetically alphabetical order sorted right now far anywhere cant broadly basically really exactly generally nothing else z suggestions suggestion recommendations recommendation`)
	listCue = cueOf(`{stories}|{shelf}|GENRE|AUTHOR|LABEL|LENGTH`, `^(show|list|display)( me)? (everything|all)$`, `^({show}|recommend|suggest|pick) (them|them all|something|(a|every|each) {story})$`,
		`^what (do|have) (i|we|you) (have|got)`, `^(list|ls)$`, `what (should|can) i read`, `which ones`)
	// roomInAStory is a library with a body in it, and not the reader's own.
	roomInAStory = cueOf(`the {shelf}`)
)

// sought returns what the wanted stories are about.
func (r *reading) sought() string {
	found := r.find(whichStoryCue)
	for _, next := range []cue{storySearchCue, somethingCue, anyStoryHint} {
		if found == nil {
			found = r.find(next)
		}
	}
	return r.subjectNear(found, searchWords, false)
}
