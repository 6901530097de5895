package understand

import (
	"context"
	"fmt"
	"strings"

	"storyshelf/backend/story"
)

const (
	chapterNumber = `(` + tens + `) {number}|{number}|[ivxl]+`
	chapterKey    = "chapter"
)

var chapterCue = cueOf(
	`(?P<upto>(up to|up until|until|as far as) (the end of )?)?chapters? (number |no )?(?P<first>`+chapterNumber+`)`+
		`(( \d+)* (to|through|thru|and)( chapter)? (?P<last>`+chapterNumber+`)| (?P<last>\d+))?`,
	`(the )?(?P<first>`+ordinals+`|\d+(st|nd|rd|th))( (and|to) (the )?(?P<last>`+ordinals+`))? chapters?`,
	`(the )?(?P<edge>first|opening|last|latest|final|closing|concluding)( (?P<count>{number}|few))? chapters?`,
	`(?P<joined>(ch|chapter)\d+)`)

func (r *reading) markChapters() {
	if r.chapters = r.shape().find(chapterCue); r.chapters != nil && !r.isOff(chapterKey) {
		r.marks = append(r.marks, mark{run: r.chapters["all"].words(), token: chapterToken})
	}
}

// chaptersOf counts from the end of a story of so many chapters, where it has to.
func chaptersOf(said match, total, limit int) story.Chapters {
	const few = 3
	count := max(1, numberOf(said["count"].text))
	if said["count"].text == "few" {
		count = few
	}
	switch edge := said["edge"].text; {
	case edge == "first" || edge == "opening":
		return story.Chapters{First: 1, Last: count}
	case (edge == "last" || edge == "latest") && limit > 0:
		total = min(total, limit) // the last that has been read
		fallthrough
	case edge != "":
		return story.Chapters{First: max(1, total-count+1), Last: total}
	}
	first := numberOf(said["first"].text + digitsOf(said["joined"].text))
	if said["upto"].text != "" {
		return story.Chapters{First: min(1, first), Last: first}
	}
	if last := said["last"].text; last != "" {
		return story.Chapters{First: min(first, numberOf(last)), Last: max(first, numberOf(last))}
	}
	return story.Chapters{First: first, Last: first}
}

// placeInStory sets the chapters of an intent with one story, and settles it if
// they, or the ending that it asks for, cannot be had.
func (r *reading) placeInStory(ctx context.Context, intent *story.Intent) error {
	named, limit := len(r.marked(chapterToken)) > 0, r.scope.UntilChapter
	if !named && intent.Chapters == (story.Chapters{}) && (intent.Part != story.PartEnding || limit == 0) {
		return nil
	}
	doc, err := r.catalogue.Document(ctx, intent.Scope.Stories[0])
	if err != nil {
		return err
	}
	total, wanted := len(doc.Chapters), intent.Chapters
	if named {
		wanted = chaptersOf(r.chapters, total, limit)
	}
	intent.Chapters = story.Chapters{}
	switch hidden := limit > 0 && limit < total; {
	case !named && wanted == story.Chapters{}:
		if hidden {
			intent.Settled = pastTheLimit("The ending", limit)
		}
	case hidden && wanted.First > limit:
		intent.Settled = pastTheLimit("That chapter", limit)
	case wanted.First < 1 || wanted.First > total:
		intent.Settled = noSuchChapter(doc, wanted.First)
	default:
		intent.Chapters = wanted.Until(total).Until(limit)
		if named {
			intent.Chips = append(intent.Chips, story.Chip{Kind: story.ChipChapter, Key: chapterKey, Label: chaptersLabel(intent.Chapters)})
		}
	}
	return nil
}

func chaptersLabel(chapters story.Chapters) string {
	if chapters.First == chapters.Last {
		return fmt.Sprintf("Chapter %d", chapters.First)
	}
	return fmt.Sprintf("Chapters %d–%d", chapters.First, chapters.Last)
}

var (
	endingCue  = cueOf(`endings?|ends?|ended|conclusion|concludes?|finish(es)?|finale|denouement|resolution|(turns?|works?) out|wraps? up`)
	openingCue = cueOf(`openings?|opens?|beginnings?|begins?|starts?|started`)
)

// partOf returns the end of a story that a question is about, unless it is about both.
func partOf(s shape) story.Part {
	text := strings.ReplaceAll(s.text, "start to finish", "")
	switch ending, opening := endingCue.matches(text), openingCue.matches(text); {
	case ending && !opening:
		return story.PartEnding
	case opening && !ending:
		return story.PartOpening
	}
	return ""
}
