package understand

import (
	"slices"
	"strings"
)

// clarity is how plainly words are meant as a title.
type clarity int

const (
	justWords clarity = iota
	// ifRequested is a title only in a request about a whole story: "summarise the snow man".
	ifRequested
	// likely is enough to choose among stories, but not to turn a question away: "… in the snow man?"
	likely
	// setApart is marked by capitals or punctuation: "In the snow man, …"
	setApart
	// declared is quoted or called a story.
	declared
)

var (
	placeCues   = setOf("in from")
	requestCues = setOf(`in from of about for on to is does did was wrote summarise recap retell outline explain describe up tldr dr summary
		synopsis compare contrast and or vs v with than between have got both read are do add what how sets now longs`)
	requestGoesOn = setOf(`vs v compare differ different similar alike same both share end begin start finish teach trying longer shorter
		written added tagged considered count mainly mostly really actually long rather more like anything apart ends begins starts`)
	// questionWords cannot go on describing a noun, as "who" and "which" can.
	questionWords = setOf("why how what whats")
	calledCues    = setOf("called titled entitled named")
	// After one of these, "in the iron stove" is where something is.
	placingVerbs = setOf("put puts place placed hide hid hidden find found see saw keep kept was were live lived lives trapped locked sit sat look looked")
	speechCues   = setOf("word words phrase say says said line name mean means by")
)

// clarityOf weighs the words around a likeness. inText is set if it may name a character as well.
func (r *reading) clarityOf(words run, like likeness) (c clarity, inText bool) {
	var (
		cue, next = r.before(words.from), r.at(words.to)
		opens     = r.at(words.from).pause != noPause
		closes    = next.pause != noPause
		capitals  = r.hasCapitals(words)
		oneWord   = like.len() == 1
		// thing is as likely an object as a title: "the teapot".
		thing = oneWord && words.len() > 1 && !capitals && like.slips == 0
	)
	switch {
	case r.isQuotation(words) && !speechCues[cue]:
		return declared, false
	case r.all(like.run, func(w word) bool { return everyday[w.meant] }) && !capitals,
		!closes && next.capital && !everyday[next.meant] && capitals: // only the start of a longer name
		return justWords, false
	case r.isCalledAStory(words) && (closes || capitals || like.slips == 0 && !thing):
		return declared, false
	case opens && next.pause == colon,
		placeCues[cue] && capitals,
		!thing && like.slips == 0 && next.plain == "by" && slices.Contains(foldedWords(like.story.Author), r.at(words.to+1).plain),
		placeCues[cue] && r.at(words.from-1).pause != noPause && !thing && (closes || asksNext(next)):
		return setApart, false
	case cue == "in" && (closes || asksNext(next)) && !thing && (like.slips > 0 || !placingVerbs[r.before(words.from-1)]),
		words.from == 0 && !oneWord && questionWords[next.meant]:
		return likely, false
	case capitals && !oneWord && !like.short && like.slips == 0 && !r.at(words.from-1).capital,
		like.len() >= 5 && !like.short:
		return likely, true
	case (opens || requestCues[cue]) && (closes || everyday[next.meant] || requestGoesOn[next.meant] || next.capital || genreNames[next.meant] != "" || !r.isFree(run{words.to, words.to + 1})),
		capitals && closes, (capitals || !oneWord) && (r.has(comparing) || cue == "like"):
		return ifRequested, false
	}
	return justWords, false
}

// isCalledAStory reports whether words follow "the story", or "a tale called".
func (s *sentence) isCalledAStory(words run) bool {
	if calledCues[s.before(words.from)] {
		words.from--
	}
	return storyNouns[s.before(words.from)]
}

// asksNext reports whether a word starts the question proper, as "who" does in "in the teapot who fell".
func asksNext(next word) bool {
	return auxiliaries[next.plain] || slices.Contains([]string{"who", "what", "whats", "why", "how", "where", "when", "which", "chapter"}, next.meant)
}

// hasCapitals reports whether words are written as a name, and not merely as the start of a sentence.
func (s *sentence) hasCapitals(words run) bool {
	return s.all(words, func(w word) bool { return w.capital || small[w.plain] }) &&
		!s.all(words, func(w word) bool { return !w.capital || w.pause == fullStop })
}

func (s *sentence) isQuotation(words run) bool {
	endsAt := func(i int) bool {
		return !s.at(i).quoted || !s.at(i-1).quoted || strings.ContainsAny(s.typed[s.at(i-1).End:s.at(i).Start], `"”’'`)
	}
	return s.all(words, func(w word) bool { return w.quoted }) && endsAt(words.from) && endsAt(words.to)
}
