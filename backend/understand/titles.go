package understand

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// naming is a run of words that may name a story.
type naming struct {
	mark
	clarity clarity
	// mayBeSpeltRight is set for one word that is a slip from a title, as "road" is from "Toad".
	mayBeSpeltRight bool
	// mayBeAThing is set where only the text can tell "who wrote dracula" from "who wrote poetry".
	mayBeAThing bool
}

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

// namings returns the runs that may name a story on the shelf. No two overlap.
func (r *reading) namings() []naming {
	found := r.namingsByID()
	likenesses := r.likenesses(r.titles)
	for _, like := range likenesses {
		words := r.withArticle(like.run)
		if slices.ContainsFunc(found, func(n naming) bool { return n.overlaps(words) }) {
			continue
		}
		clarity, inText := r.clarityOf(words, like)
		fits := r.bestFits(words, like, likenesses)
		if owned := r.withOwner(words, like.story.Author); owned != words {
			words, clarity, inText = owned, max(clarity, setApart), false
		}
		if clarity > justWords {
			title := titleMark(words, fits, inText)
			found = append(found, naming{mark: title, clarity: clarity, mayBeSpeltRight: like.len() == 1 && like.slips > 0})
		}
	}
	// In "In Thumbelina, where does Thumbelina sleep?" the second is the girl.
	return keeping(found, func(n naming) bool {
		return !slices.ContainsFunc(found, func(other naming) bool {
			return other.clarity > n.clarity && (n.inText || n.clarity == ifRequested) && slices.ContainsFunc(other.stories, n.isOf) || n.inText && other.clarity >= likely && !other.inText && !r.has(comparing)
		})
	})
}

func (n naming) isOf(s story.Story) bool { return s.ID == n.stories[0].ID }

func titleMark(words run, stories []story.Story, inText bool) mark {
	chip := story.Chip{Kind: story.ChipStory, Key: "story:" + stories[0].ID, Label: stories[0].Title}
	return mark{run: words, token: titleToken, name: stories[0].Title, stories: stories, inText: inText, chip: chip}
}

func (s *sentence) withArticle(words run) run {
	if articles[s.at(words.from-1).plain] && s.at(words.from).pause == noPause {
		words.from--
	}
	return words
}

// withOwner takes in the author of "Poe's The Black Cat".
func (s *sentence) withOwner(words run, author string) run {
	parts := foldedWords(author)
	if owner, owns := strings.CutSuffix(s.at(words.from-1).plain, "s"); owns && slices.Contains(parts, owner) {
		for words.from--; slices.Contains(parts, s.at(words.from-1).plain); {
			words.from--
		}
	}
	return words
}

// bestFits returns the stories that words fit as well as they fit best. Those in the
// scope come before others, and then the article tells "The Snow Man" from "Snow Man".
func (r *reading) bestFits(words run, best likeness, all []likeness) []story.Story {
	var fits []story.Story
	for _, like := range all {
		if like.run == best.run && like.worth() == best.worth() {
			fits = append(fits, *like.story)
		}
	}
	fits = preferring(fits, r.inScope)
	return preferring(fits, func(s story.Story) bool {
		first, _, _ := strings.Cut(fold(s.Title), " ")
		return articles[first] == articles[r.at(words.from).plain]
	})
}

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

func (s *sentence) hasKnownTitle() bool {
	return slices.ContainsFunc(s.marked(titleToken), func(m mark) bool { return len(m.stories) > 0 })
}

// aboutAStory is asked of nothing else.
var aboutAStory = cueOf(`summar\w+|synopsis|recap|tldr|plot|genre|wrote|author|characters|cast|chapters?|CHAPTER|{shelf}|(i|we|you) (have|got)|TITLE about`)

// aboutSomeone is asked of a character or a thing as readily as of a story.
var aboutSomeone = cueOf(`^(tell me( more)? about|describe|explain|how (long|big|short|large) (is|was)) TITLE`, `^TITLE$`)

// stands reports whether a naming survives what the scope says. A story that is not in
// the scope, or not on the shelf, turns the question away, so it must be clearly named.
func (r *reading) stands(ctx context.Context, n naming, requested bool) (bool, error) {
	if n.mayBeSpeltRight && n.clarity < declared && !requested || n.mayBeAThing {
		if written, err := r.isWritten(ctx, r.quote(n.run)); written || err != nil {
			return false, err
		}
	}
	switch {
	case slices.ContainsFunc(n.stories, r.inScope) && len(r.scope.Stories) == 1 && r.has(aboutSomeone):
		return n.clarity >= setApart, nil
	case slices.ContainsFunc(n.stories, r.inScope):
		return requested || n.clarity >= setApart || n.clarity == likely && len(r.scope.Stories) != 1, nil
	case n.clarity == declared:
		return true, nil
	case !requested && n.clarity < setApart:
		return false, nil
	case len(n.stories) == 0 && r.has(comparing) && !r.has(comparisonOrder) && !r.hasKnownTitle():
		return false, nil // two people, more likely than two missing stories
	case requested && len(r.atHand()) != 1 && r.has(aboutAStory):
		return true, nil
	}
	written, err := r.isWritten(ctx, r.quote(n.run))
	return !written, err
}
