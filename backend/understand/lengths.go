package understand

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"storyshelf/backend/story"
)

const wordCount = `(\d[\d.]*k?|a|{number})( hundred| thousand| k)*`

var (
	lengthCue = cueOf(
		`(between|from) (?P<least>`+wordCount+`)( words)? (and|to) (?P<most>`+wordCount+`)( words?( long)?)?`,
		`(at most|up to|no (more|longer) than|max|maximum( of)?) (?P<most>`+wordCount+`)( words?( long)?)?`,
		`(at least|no (less|fewer|shorter) than|min|minimum( of)?) (?P<least>`+wordCount+`)( words?( long)?)?`,
		`(under|below|(less|fewer|shorter|smaller) than) (?P<under>`+wordCount+`)( words?( long)?)?`,
		`(over|above|exceeds?|exceeding|(more|longer|bigger|greater) than) (?P<over>`+wordCount+`)( words?( long)?)?`,
		`(?P<most>`+wordCount+`) words or (less|fewer|under|shorter)`,
		`(?P<least>`+wordCount+`) words or (more|over|longer)`,
		`(?P<least>\d+k?) (to )?(?P<most>\d+k?) words`)
	// Without its unit, "over 300" may as well be years or sheep.
	lengthUnit      = cueOf(`words?|\d[\d.]*k|(shorter|longer) than \d{3,}`)
	lengthOfAnother = cueOf(`({stories}|ones|anything|GENRE)( that)?( are| is)? (?P<than>(shorter|longer) than TITLE)`)
	bareLength      = cueOf(`({stories}|ones|GENRE)( that)?( are)? (under|over|below|above) \d{3,}$`)
)

func (r *reading) markLength() {
	whole := r.shape()
	if said := whole.find(lengthOfAnother); said != nil {
		r.markLengthAgainst(said["than"])
		return
	}
	said := whole.find(lengthCue)
	if said == nil || !lengthUnit.matches(said["all"].text) && !bareLength.matches(whole.text) {
		return
	}
	r.addLength(said["all"].words(), lengthOf(said))
}

// markLengthAgainst turns the title in "shorter than TITLE" into that story's length.
func (r *reading) markLengthAgainst(than shape) {
	at := slices.IndexFunc(r.marks, func(m mark) bool { return m.token == titleToken && m.overlaps(than.words()) })
	if len(r.marks[at].stories) == 0 {
		return
	}
	other := r.marks[at].stories[0]
	length := story.Length{Min: other.Words + 1, Said: "longer than “" + other.Title + "”"}
	if strings.HasPrefix(than.text, "shorter") {
		length = story.Length{Max: max(1, other.Words-1), Said: "shorter than “" + other.Title + "”"}
	}
	r.marks = slices.Delete(r.marks, at, at+1)
	r.addLength(than.words(), length)
}

func (r *reading) addLength(words run, length story.Length) {
	r.length = length
	fits := keeping(r.stories, func(s story.Story) bool { return r.length.Holds(s.Words) })
	r.addFilter(mark{run: words, token: lengthToken, name: r.length.Said, stories: fits}, story.ChipLength)
}

func lengthOf(said match) story.Length {
	count := func(group string) int { return numberOf(said[group].text) }
	spell := func(parts ...string) string { return strings.Join(parts, " ") + " words" }
	comma := func(n int) string { return humanize.Comma(int64(n)) }
	least, most := count("least"), count("most")
	switch {
	case said["under"].text != "":
		// A Max of 0 would be no limit at all.
		return story.Length{Max: max(1, count("under")-1), Said: spell("under", comma(count("under")))}
	case said["over"].text != "":
		return story.Length{Min: count("over") + 1, Said: spell("over", comma(count("over")))}
	case said["most"].text == "":
		return story.Length{Min: least, Said: spell("at least", comma(least))}
	case said["least"].text == "":
		return story.Length{Max: max(1, most), Said: spell("at most", comma(most))}
	}
	least, most = min(least, most), max(least, most, 1)
	return story.Length{Min: least, Max: most, Said: spell("between", comma(least), "and", comma(most))}
}
