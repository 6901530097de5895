package understand

import (
	"slices"
	"strings"
)

var (
	// titleJoints may stand in lower case within a title.
	titleJoints = setOf("the a an of and in on at to for with")
	placeWords  = setOf(`new north south east west old san saint st mount lake upper lower street road lane square hall castle palace city town
		village county forest wood woods valley island islands mountains sea kingdom states park manor`)
	strangeCues  = setOf("in of about is does wrote summarise recap retell outline up tldr compare contrast and or vs with to than between have")
	lowerCaseCue = cueOf(`(^(summarise|recap|sum up)|(summary|synopsis|plot|overview|gist|moral|cast) of|(happens|characters) in) (?P<name>[a-z]\w*( [a-z]\w*){0,5})$`,
		`^(whats|what is) (?P<name>[a-z]\w*( [a-z]\w*){0,5}) about$`, `^what genre is (?P<name>[a-z]\w*( [a-z]\w*){0,5})$`,
		`^(is|do i have) (?P<name>[a-z]\w*( [a-z]\w*){0,5}) (in|on) {mine}$`)
	// titleOrThing leaves out plurals, which are seldom titles.
	titleOrThing = cueOf(`^(who wrote|do (i|we|you) have) (?P<name>([a-z]\w* ){0,3}[a-z]\w*[a-rt-z])$`)
)

// strangeNamings returns the runs that are written as titles, and are none of the known ones.
func (r *reading) strangeNamings(known []naming) []naming {
	var found []naming
	isFree := func(words run) bool {
		return r.isFree(words) && !slices.ContainsFunc(slices.Concat(known, found), func(n naming) bool { return n.overlaps(words) })
	}
	add := func(words run, c clarity) {
		isName := c > justWords && words.len() > 0 && isFree(words) && !r.all(words, func(w word) bool { return everyday[w.meant] })
		if isName && (c == declared || !r.mayBeAnAuthor(words)) {
			found = append(found, naming{mark: mark{run: words, token: titleToken, name: r.quote(words)}, clarity: c})
		}
	}
	if number := r.shape().find(storyNumber); number != nil && !strings.HasPrefix(number["all"].text, "number") {
		add(number["all"].words(), setApart)
	}
	for from := 1; from < len(r.words); from++ {
		if words := r.nameFrom(from, isFree); words.len() > 0 {
			words, from = r.withArticle(words), words.to
			add(words, r.strangeClarity(words))
		}
	}
	if name := r.shape().bare().find(lowerCaseCue)["name"]; len(r.scope.Stories) != 1 && !everyday[r.at(name.words().to-1).meant] {
		add(name.words(), ifRequested)
	}
	name := r.shape().bare().find(titleOrThing)["name"].words()
	isAsking := func(w word) bool { return everyday[w.meant] || shopTalk[w.meant] || searchWords[w.meant] }
	if name.len() > 0 && len(r.atHand()) != 1 && isFree(name) && !isAsking(r.at(name.from)) && !isAsking(r.at(name.to-1)) {
		found = append(found, naming{mark: mark{run: name, token: titleToken, name: r.quote(name)}, clarity: ifRequested, mayBeAThing: true})
	}
	return found
}

// mayBeAnAuthor reports whether words name an author on the shelf, or are listed after one.
func (r *reading) mayBeAnAuthor(words run) bool {
	isJustBefore := func(m mark) bool { return m.to == words.from-1 }
	return len(r.storiesBy(words)) > 0 || conjunctions[r.before(words.from)] && slices.ContainsFunc(r.marked(authorToken), isJustBefore)
}

// nameFrom returns the quotation, or the run of capitalised words, that starts at a word.
func (r *reading) nameFrom(from int, isFree func(run) bool) run {
	name := run{from, from}
	for to := from + 1; r.at(to - 1).quoted; to++ {
		if r.isQuotation(run{from, to}) {
			return run{from, to}
		}
	}
	for i := from; r.at(from).capital && isFree(run{i, i + 1}) && (i == from || r.at(i).pause == noPause); i++ {
		if w := r.at(i); w.capital {
			name.to = i + 1
		} else if !titleJoints[w.plain] || w.plain == "in" || w.plain == "and" && r.has(comparing) {
			break
		}
	}
	return name
}

func (s *sentence) strangeClarity(words run) clarity {
	cue, next, first, last := s.before(words.from), s.at(words.to), s.at(words.from), s.at(words.to-1)
	switch {
	case s.isQuotation(words) && s.isCalledAStory(words):
		return declared
	case s.isQuotation(words) && placeCues[cue]:
		return setApart
	case strings.ContainsAny(last.Of(s.typed), "'’") && next.pause == noPause, !s.isQuotation(words) && next.pause == noPause && !everyday[next.meant] && !asksNext(next):
		return justWords
	case s.isCalledAStory(words) && s.at(words.from-2).plain != "a", cue == "in" && first.capital && articles[first.plain]:
		return setApart
	case cue == "in" && s.at(words.from-1).pause == fullStop && words.len() > 1 && first.capital && !placeWords[first.plain] && !placeWords[last.plain]:
		return setApart
	case strangeCues[cue]:
		return ifRequested
	}
	return justWords
}
