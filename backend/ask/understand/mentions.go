package understand

const (
	places     = `mentions?|references?|occurr?ences?|instances?|appearances?|passages?|scenes?|quotes?|quotations?|excerpts?|paragraphs?|sentences?|descriptions?`
	mentioning = `mentioned|mention|mentions|described|referenced|referred to|talked about|discussed|named|brought up|appears?|(comes?|shows?|turns?|crops?|pops?) up|occurs?|used`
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
	// mentionWords ask for the mentions, and so are no part of their subject.
	mentionWords = setOf(smallWords, storyWords, askingWords, `mention mentions mentioned mentioning reference references referenced referred refer refers
		occurrence occurrences occurences instance instances appearance appearances passage passages scene scenes quote quotes quotation quotations excerpt excerpts
		paragraph paragraphs sentence sentences description descriptions described describe describes describing everywhere anywhere wherever whenever
		place places time times part parts bit bits line lines moment moments spot spots point points single talk talks talked discussed named brought
		appear appears come comes shows turn turns crop crops pop pops occur occurs use uses used word phrase highlight collect locate trace track many often
		else hits results matches grep gather everything someone somebody says involving involve involves featuring feature features contain contains containing deal chapters order author say speaks`)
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
