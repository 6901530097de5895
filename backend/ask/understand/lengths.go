package understand

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"storyshelf/backend/story"
)

const (
	wordCount  = `(\d[\d.]*k?|a|{number})( hundred| thousand| k)*`
	lowerBound = `((at least|no (less|fewer|shorter) than|min|minimum( of)?) (?P<least>` + wordCount + `)|` +
		`(over|above|exceeds?|exceeding|(more|longer|bigger|greater) than) (?P<over>` + wordCount + `))( words?( long)?)?`
	upperBound = `((at most|up to|no (more|longer) than|max|maximum( of)?) (?P<most>` + wordCount + `)|` +
		`(under|below|(less|fewer|shorter|smaller) than) (?P<under>` + wordCount + `))( words?( long)?)?`
)

var (
	lengthCue = cueOf(
		`(between|from) (?P<least>`+wordCount+`)( words)? (and|to) (?P<most>`+wordCount+`)( words?( long)?)?`,
		lowerBound+`(( and| but)? `+upperBound+`)?`, upperBound+`(( and| but)? `+lowerBound+`)?`,
		`exactly (?P<exactly>`+wordCount+`) words( long)?`, `(?P<least>`+wordCount+`) (plus|or more) words`,
		`(?P<most>`+wordCount+`) words or (less|fewer|under|shorter)`,
		`(?P<least>`+wordCount+`) words or (more|over|longer)`,
		`(?P<least>\d+k?) (to )?(?P<most>\d+k?) words`)
	// Without its unit, "over 300" may as well be years or sheep.
	lengthUnit      = cueOf(`words?|\d[\d.]*k|(shorter|longer) than \d{3,}`)
	lengthOfAnother = cueOf(`({stories}|ones|anything|GENRE)( that)?( are| is)? (?P<than>(shorter|longer) than TITLE)`)
	inThousands     = cueOf(`thousand|[\d.]*k`)
	bareLength      = cueOf(`({stories}|ones|GENRE)( that)?( are)? (under|over|below|above|(less|more) than) \d{3,}$`)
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
	length := Length{Min: other.Words + 1, Said: "longer than “" + other.Title + "”"}
	if strings.HasPrefix(than.text, "shorter") {
		length = Length{Max: max(1, other.Words-1), Said: "shorter than “" + other.Title + "”"}
	}
	r.marks = slices.Delete(r.marks, at, at+1)
	r.addLength(than.words(), length)
}

func (r *reading) addLength(words run, length Length) {
	r.length = length
	fits := keeping(r.stories, func(s story.Story) bool { return r.length.Holds(s.Words) })
	r.addFilter(mark{run: words, token: lengthToken, name: r.length.Said, stories: fits}, story.ChipLength)
}

func lengthOf(said match) Length {
	var (
		length Length
		bounds []string
	)
	// A Max of 0 would be no limit at all.
	for _, group := range []string{"exactly", "over", "least", "under", "most"} {
		if said[group].text == "" {
			continue
		}
		n, words := numberOf(said[group].text), group
		switch group {
		case "exactly":
			length.Min, length.Max = n, max(1, n)
		case "over":
			length.Min = n + 1
		case "least":
			length.Min, words = n, "at least"
		case "under":
			length.Max = max(1, n-1)
		case "most":
			length.Max, words = max(1, n), "at most"
		}
		bounds = append(bounds, words+" "+humanize.Comma(int64(n)))
	}
	if said["least"].text != "" && said["most"].text != "" {
		if inThousands.matches(said["most"].text) && length.Min*1000 < length.Max {
			length.Min *= 1000 // "3-5k"
		}
		length.Min, length.Max = min(length.Min, length.Max), max(length.Min, length.Max)
		bounds = []string{"between " + humanize.Comma(int64(length.Min)), humanize.Comma(int64(length.Max))}
	}
	length.Said = strings.Join(bounds, " and ") + " words"
	return length
}
