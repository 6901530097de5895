package understand

// superlative matches "the three longest stories", "which story is the longest" and "longest".
func superlative(words string) string {
	return `(` + words + `) ({number} )?{kind}({story}|{stories}|GENRE|AUTHOR|reads?|additions?|(one|thing) (i|in|on|here|by))|` +
		`({story}|{stories}|GENRE|AUTHOR|^which( ones?| of (these|them|those))?|^what|^whats)( (here|(in|on) {mine}))?( (is|are|has|have))?( the| my)?( {number}| second| third)? (` + words + `)( ones?)?( here| (in|on) {mine})?$|` +
		`^((and|the|my|top|{number}|{show}|who wrote) )*(` + words + `)( ones?)?$`
}

var (
	byLength = cueOf(`(sort|sorted|order|ordered|rank|ranked|list|listed|arrange|{stories}) (.* )?by (length|size|word count|words|number of words)`,
		`(longest|shortest) (first|to (shortest|longest))`)

	// factCues are tried in order. The first few are about several stories at once.
	factCues = []struct {
		fact Fact
		cue  cue
	}{
		{FactChapters, cueOf(
			`(how many|number of|count( the)?) chapters({there}$| (are|is|does|do|has|have|long))`, `table of contents|toc`, `chapter (list|listing|titles|names|headings|count|index)`,
			`^(({show}|{whats}|what) )?((a|all|the|of|list|names|titles|its|TITLE) )*(chapters|contents|sections){there}( (called|named|are there|does {it} have|are in {it}))?{there}$`,
			`(does|is) {it} (have|(divided|split|broken) into)( any)? chapters`, `(title|name|heading) of CHAPTER`, `{whats} CHAPTER{there} (called|titled|named)`, `(longest|shortest) chapter`)},
		{FactAverage, cueOf(`(average|typical|median|avg) ({kind}{story} )?(length|word count|words|size|number of words)`, `mean (length|word count)`,
			`how (long|many words) .*(average {story}|typical {story}|({story}|{stories}) .*on average)`, `on average how (long|many words)`)},
		{FactShortest, cueOf(superlative(`shortest|smallest|briefest|quickest|(fewest|least) words`), `shortest (first|to longest)`,
			`shorter .*TITLE or TITLE|TITLE shorter than TITLE|TITLE or TITLE .*shorter`)},
		{FactLongest, cueOf(superlative(`longest|biggest|largest|lengthiest|wordiest|most words`),
			`(longer|more words) .*TITLE or TITLE|TITLE (longer|have more words) than TITLE|TITLE or TITLE .*longer`)},
		{FactLongest, byLength},
		{FactNewest, cueOf(superlative(`newest|latest|most recent`), `(did|have) (i|we) (just |last |recently )?(add|added|import|imported|upload|uploaded)( most)?( recently| last| lately| today| yesterday| this week)?$`,
			`(recently|last|newly|just) (added|imported|uploaded)`, `({story}|{stories}|^what|^whats)( was| were| i| ive)? (added|imported) (last|(most )?recently|today|lately)`, `last ({story}|thing|one) (that )?(i|we) (added|imported|uploaded|put)|last {story} added`, `recent (additions|{stories}|imports|uploads)`, `^whats new`)},
		{FactOldest, cueOf(superlative(`oldest|earliest`), `did (i|we) (add|import) first`, `first {story} (i|we) (added|imported)`, `{story} was added first`)},
		{FactAdded, cueOf(`^when (did (i|we) (add|import|upload)|(was|were) ({it}|they|these) (added|imported|uploaded))`, `date added`)},
		{FactLength, cueOf(
			`word counts?|(total|number of|count the) words`, `^(total )?(words|length|size){there}$`, `TITLE (words|length)$`, `(total|combined) (length|size)`, `reading time`,
			`how many (words|pages)($| (long|total)| (is|are)( there)?$|( (is|are))?( there)?( (in|does|do))? ({it}|{mine}|i|we|they|my|(the |these )?{kind}{stories}|all|each|every))`,
			`how ((long|big|short|large) (is|are)|longs) ({one}|it|this|they|{mine}|(each|every) {story}|(my|the|these) {kind}{stories})( in words)?$`, `^how long( was {one})?$`,
			`(length|lengths|size) of ({it}|{mine}|(each|every) {story})`, `how long .*(take|takes) (me )?to read`, `^is {it} (long|short|a (long|short|quick) (read|{story}|one)|LENGTH)$`, `^{whats} (the|its) length$`)},
		{FactGenres, cueOf(`(what|which|whats|how many|{show}|by|per|each|every|common|popular|biggest|of|its|the|all|my|TITLE) genres?({there}$| (is|are|do|does|has|have|would|did|of|in|for|was|and|with|exist))`,
			`^genres?( .*)?$`, `genre (breakdown|counts?|list|distribution)`, `(what|which) (kinds?|sorts?|types?|category|categories) of ({story}|{stories}|fiction) (is {it}|do (i|we|you)|are (there|these|in|on|here))`,
			`^(is|call|say|class|consider|would) {it}( (is|be|considered|count as|tagged|classed|classified|as|more|a|an|of))* GENRE`, `^does {it} count as (an? )?GENRE`,
			`(how|what) (is|was) {it} (classified|categori[sz]ed|tagged)`, `^(what|which) categor(y|ies)`,
			`(no|without an?) genre|untagged|(havent|not) been tagged`, `more GENRE( {stories})? (or|than) GENRE`)},
		{FactLabels, cueOf(`^(what|which|{show}|how many)( (are|the|my|all))* (labels|tags)({there}$| (do|does|are|have|has|is|exist))`, `^(my )?(labels|tags)$`)},
		{FactAuthors, cueOf(
			`^who (wrote|authored|penned|has written) ({it}|these|them|those|(the )?most( .*)?|(the|my|these|all the) {kind}{stories}){there}$`, `^(whos|who is|who was|who are) ({it}|these|they) (written )?by$`,
			`^(({whos}|{whats}|{show}|by) )?((the|all|my|its|of|list|a|name|TITLE) )*(authors?|writers?)( name)?({there}| (in|on) {mine})$`,
			`(which|what|how many|most \w+|by|per|each|different) (authors|writers)`, `(which|what) (author|writer) (has|wrote|do|is|appears|have)`, `{stories} (by|per)( each)? author`,
			`(no|unknown|without an?) author`, `^(is|was) {it} (written )?by`, `^did .* write {one}$`)},
		{FactCount, cueOf(
			`(how many|how much|number of|count|count of|total)( (of|the|my|these|all|different))* {kind}({stories}|GENRE|LABEL|items|entries)`,
			`how many( of (them|these|those))?( are| were)?( written)? ((by )?AUTHOR|LENGTH|GENRE|(tagged|labell?ed)( as)? (GENRE|LABEL)|(in|on) {mine}|do (i|we) have)`, `^{story} count$`, `{shelf} (size|stats|statistics)`)},
		{FactList, cueOf(`^(is|are) TITLE (here|there|available|loaded|one of my {stories}|(in|on) ({mine}|here|there))$`, `^((do|have|did) (i|we|you) (have|got|own|add|added|import)|does {mine} (have|contain|include))( a copy of| (the|a) {story}( called| titled| named)?)? TITLE`,
			`^{whats} (the (title|name) of {one}|{one} called|the title)$`)},
	}

	howMany = cueOf(`(?P<most>{number}|`+ordinals+`|\d+(nd|rd|th)) (longest|shortest|newest|oldest|latest|biggest|largest|smallest|most recent)`,
		`(top|longest|shortest|newest|oldest|latest|last|recent) (?P<most>\d+|two|three|four|five|six|seven|eight|nine|ten)`)
	several  = cueOf(`(longest|shortest|newest|oldest|latest|recent|added) {kind}({stories}|ones|additions)`, `are the (longest|shortest|newest|oldest)`, `^recently added`)
	anyGenre = cueOf(`GENRE( {stories})? (or|than)( an?)? GENRE`)
	// ofOneStory is a fact about the story at hand, if there is one, and not about the shelf.
	ofOneStory = cueOf(`it|its|this|that|the ({story}|author|genre|writer)|chapters?|CHAPTER|contents|toc`, `^(word count|words|length|genre|author|how long|how many words)$`)
	ofTheShelf = cueOf(`{stories}|{shelf}|AUTHOR|LENGTH|(each|every) {story}`)
)

// fact returns what the catalogue is asked, other than for a plain list.
func (r *reading) fact() (Fact, bool) {
	if r.asksOfEarlierWriting() {
		return FactList, false
	}
	for _, f := range factCues {
		// The catalogue cannot count the stories that have a dragon.
		if r.has(f.cue) && (f.fact != FactCount || !r.has(countOfSubject) && !r.has(storyWithinCue) || r.sought() == "") {
			return f.fact, true
		}
	}
	return r.guessFact()
}

var countOfSubject = cueOf(`({stories}|GENRE|LENGTH|AUTHOR) (.* )?(about|with|where|features?|featuring|involves?|involving|mentions?|contains?|includes?|set|take place|end|have an?|have [a-z]+s)`)

// readFacts says back what has narrowed the scope.
func (r *reading) readFacts(intent *Intent) {
	facts := Facts{Among: r.scope, AnyGenre: r.has(anyGenre), Most: numberOf(r.find(howMany)["most"].text)}
	var isCued bool
	if facts.Ask, isCued = r.fact(); !isCued && !r.has(listCue) {
		facts.Ask = r.likeExamples().fact
	}
	const few = 5
	if facts.Most == 0 && r.has(byLength) {
		facts.Most = len(r.stories)
	} else if facts.Most == 0 && r.has(several) {
		facts.Most = few
	}
	for _, m := range r.marks {
		switch {
		case m.token == genreToken && m.negated:
			facts.Genres = append(facts.Genres, "non-"+m.name)
		case m.token == authorToken && m.negated:
			facts.Authors = []string{"anyone but " + m.name}
		case m.token == lengthToken && m.negated:
			facts.Length.Said = m.chip.Label
		case m.token == genreToken:
			facts.Genres = append(facts.Genres, m.name)
		case m.token == labelToken:
			facts.Label = m.name
		case m.token == lengthToken:
			facts.Length = r.length
		case m.token == authorToken && len(m.stories) > 0:
			facts.Authors = authorsOf(m.stories)
		case m.token == authorToken:
			facts.Stranger, facts.NearAuthors = m.name, nearAuthors(m.name, r.storiesIn(r.scope))
		}
	}
	intent.Facts = facts
	if condition := r.unreadCondition(facts.Ask); condition != "" {
		intent.Settled = cannotChooseBy(condition)
	}
}
