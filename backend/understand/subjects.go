package understand

import (
	"slices"

	"storyshelf/backend/terms"
)

const (
	places     = `mentions?|references?|occurr?ences?|instances?|appearances?|passages?|scenes?|quotes?|quotations?|excerpts?|paragraphs?|sentences?|descriptions?`
	mentioning = `mentioned|mention|mentions|described|referenced|referred to|talked about|discussed|named|brought up|appears?|(comes?|shows?|turns?|crops?|pops?) up|occurs?|used`
	having     = `about|with|where|in which|featuring|involving|containing|mentioning|concerning|that|which|whose|set|on|of|like|similar to|dealing|having|has|have|features?|involves?`
)

var (
	mentionsCue = cueOf(
		`(every|each|all|any)( single| of)?( the)? (`+places+`)`,
		`^({show} )?((all|every|each|the|of|single) )*(everywhere|anywhere|wherever|every where)`, `(everywhere|whenever|wherever) .*(`+mentioning+`){there}( {show}( .*)?)?$`,
		`^({show}|highlight|collect|locate|i (want|need)|id like)( (the|all|of|every|each))* (`+places+`|whenever|(places|times|parts|bits|lines|moments|spots) (where|when|that|with|about|in which))`,
		`^(({show}|highlight|collect|locate|i (want|need)|id like) )?(every|all( of)?( the)?) (places?|parts?|bits?|lines?|moments?|spots?|points?|uses?|times)`,
		`^({show}|highlight|collect|locate|i (want|need)|id like) (every|each) (time|place|line|moment)`, `^(every|each) (time|place) .*(`+mentioning+`|speaks|talks){there}$`,
		`^(mentions|references|occurr?ences|instances|appearances|passages|scenes|quotes|excerpts|descriptions) (of|to|about|with|where|that|mentioning|involving|featuring|describing|on)`,
		`(which|what) (passages|scenes|parts|paragraphs|lines|chapters|sentences|places) (\w+ )*(talk|mention|describe|refer|deal|feature|involve|have|contain|are about|`+mentioning+`)`,
		`(^wheres|(^where|{show} where|^how (many times|often))( all| else)?( in {it})? (is|are|does|do|gets?)) .*(`+mentioning+`){there}( in (the |my )?{kind}{stories}| and where)?$`, `^{show} where .*(`+mentioning+`){there}$`,
		`^(where|how (many times|often)) (does|do) ({it}|the author|they) (mention|describe|talk about|refer to|use|say)`,
		`^(find|search|locate|highlight|look)( for| up)? (the (word|phrase|name)|{it} for)`, `^{show} everything (about|on)`, `^(trace|track) .* (through|throughout|across)`, `^(all( of)? )?[^ ]+( [^ ]+)? (mentions|occurrences|references|appearances|scenes)$`)
	mentionWords = setOf(smallWords, storyWords, askingWords, `mention mentions mentioned mentioning reference references referenced referred refer refers
		occurrence occurrences occurences instance instances appearance appearances passage passages scene scenes quote quotes quotation quotations excerpt excerpts
		paragraph paragraphs sentence sentences description descriptions described describe describes describing everywhere anywhere wherever whenever
		place places time times part parts bit bits line lines moment moments spot spots point points single talk talks talked discussed named brought
		appear appears come comes shows turn turns crop crops pop pops occur occurs use uses used word phrase highlight collect locate trace track many often
		else hits results matches grep gather everything someone somebody says involving involve involves featuring feature features contain contains containing deal chapters order author say speaks`)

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

var findCue = cueOf(`^(find|search|locate|look)( for| up)?`)

func (r *reading) isSearchForQuotation() bool {
	from := r.find(findCue)["all"].words().to
	return from > 0 && r.at(from).quoted && r.isFree(run{from, from + 1})
}

// mentioned returns what every mention is wanted of.
func (r *reading) mentioned() string {
	for i, w := range r.words {
		for to := i + 1; w.quoted && to <= len(r.words); to++ {
			if r.isQuotation(run{i, to}) && r.isFree(run{i, to}) {
				return r.quote(run{i, to})
			}
		}
	}
	found := r.find(mentionsCue)
	if found == nil {
		found = r.find(everyPlaceHint)
	}
	return r.subjectNear(found, mentionWords, true)
}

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

// subjectNear looks from a cue onwards, and then before it.
func (r *reading) subjectNear(cue match, asking terms.Set, oneClause bool) string {
	isAsking := func(w word) bool { return asking[w.meant] }
	start := cue["all"].words().from
	subject := r.subjectIn(run{start, len(r.words)}, isAsking, oneClause)
	if subject.len() == 0 {
		subject = r.subjectIn(run{r.shape().withoutOpener().words().from, start}, isAsking, oneClause)
	}
	return r.quote(subject)
}

// subjectIn trims the marks and the words of asking from both ends of a run.
func (s *sentence) subjectIn(words run, isAsking func(word) bool, oneClause bool) run {
	var subject run
	for i := words.from; i < words.to; i++ {
		marked := slices.ContainsFunc(s.marks, func(m mark) bool { return m.has(i) && !m.inText })
		switch {
		case oneClause && subject.len() > 0 && (marked || s.at(i).pause != noPause):
			return subject
		case marked || isAsking(s.at(i)) && !s.standsAsNoun(i):
		case subject.len() == 0:
			if subject = (run{i, i + 1}); !storyNouns[s.at(i+1).meant] {
				subject = s.withArticle(subject)
			}
		default:
			subject.to = i + 1
		}
	}
	return subject
}

// standsAsNoun reports whether a small word is a name or a thing after all: "Will", "the will".
func (s *sentence) standsAsNoun(i int) bool {
	w := s.at(i)
	return w.capital && w.pause == noPause || auxiliaries[w.plain] && articles[s.before(i)] ||
		(w.plain == "love" || w.plain == "books") && (s.before(i) == "about" || s.before(i) == "of")
}
