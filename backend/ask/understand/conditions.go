package understand

import (
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

var (
	negations    = setOf("not non arent isnt werent wasnt except excluding besides without neither apart aside")
	negationPads = setOf("the a an any my for by written tagged as counting including from than")
)

// negateFilters turns "not by Poe" and "non-horror" into marks of the other stories.
func (r *reading) negateFilters() {
	carried := 0 // the "or" after a negated mark
	for i, m := range r.marks {
		from := m.from - 1
		for negationPads[r.at(from).plain] {
			from--
		}
		isDenied := negations[r.at(from).plain] || r.at(from).plain == "other" && r.at(from+1).plain == "than" || carried > 0 && from == carried
		isFilter := m.token == genreToken || m.token == lengthToken || m.token == authorToken && len(m.stories) > 0
		if !isDenied || !isFilter || !r.isFree(run{from, m.from}) {
			continue
		}
		fits := terms.NewSet(idsOf(m.stories))
		// A story with no genre so far is not known to be of another.
		m.stories = keeping(r.stories, func(s story.Story) bool { return !fits[s.ID] && (m.token != genreToken || len(s.Genres) > 0) })
		m.from, m.negated, m.chip.Label = from, true, "not "+m.name
		if r.marks[i] = m; r.at(m.to).plain == "or" || r.at(m.to).plain == "nor" {
			carried = m.to
		}
	}
}

var (
	chosenAmong = cueOf(`{story}|{stories}|ones?|^how many( {stories})?|GENRE|AUTHOR|LABEL|LENGTH`)
	// tallyWords may follow "how many stories" or "the longest story" and set no condition.
	tallyWords = setOf(`longest shortest biggest smallest largest briefest quickest lengthiest wordiest fewest least average sort ordered ranked
		exist access moment sitting hold holds tonight upload import combined together counts lengths sizes reads bookshelf shelves archive corpus`)
	// unkept are measures and denials that the catalogue cannot choose by.
	unkept = setOf("no not pages minutes chapters years")
)

// unreadCondition returns the words that choose among stories in a way that the catalogue
// cannot. To count without them would give an exact answer to another question.
func (r *reading) unreadCondition(ask Fact) string {
	choosing := []Fact{FactList, FactCount, FactLongest, FactShortest, FactAverage, FactLength}
	noun := r.find(chosenAmong)["all"].words()
	if !slices.Contains(choosing, ask) || noun.len() == 0 || len(r.marked(titleToken)) > 0 || len(r.scope.Stories) == 1 {
		return ""
	}
	rest := run{noun.to, noun.to}
	for r.at(rest.to).pause == noPause {
		rest.to++
	}
	most := r.find(howMany)["most"].words()
	for i := rest.from; i < rest.to; i++ {
		w := r.at(i).meant
		if known := searchWords[w] || shopTalk[w] || everyday[w] || tallyWords[w] || greetings[w] || most.has(i); (!known || unkept[w]) && r.isFree(run{i, i + 1}) {
			return r.quote(rest)
		}
	}
	return ""
}
