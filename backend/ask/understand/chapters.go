package understand

import (
	"context"
	"strings"

	"storyshelf/backend/story"
)

const (
	chapterNumber = `(` + tens + `) {number}|{number}|[ivxl]+`
	chapterKey    = "chapter"
)

var chapterCue = cueOf(
	`(?P<upto>(up to|up until|until|as far as) (the end of )?)?((?P<side>before|after|past|beyond) )?chapters? (number |no )?(?P<first>`+chapterNumber+`)`+
		`(( \d+)* (to|through|thru|and)( chapter)? (?P<last>`+chapterNumber+`)| (?P<last>\d+)| (?P<onwards>onwards?|to the end))?`,
	`(the )?(?P<penultimate>penultimate|(second|next)( to)? last) chapter`,
	`(the )?(?P<step>next|following|previous|same|this|that) chapter`,
	`(the )?(?P<first>`+ordinals+`|\d+(st|nd|rd|th))( (and|to) (the )?(?P<last>`+ordinals+`))? chapters?`,
	`(the )?(?P<edge>first|opening|last|latest|final|closing|concluding)( (?P<count>{number}|few))? chapters?`,
	`(?P<joined>(ch|chapter)\d+)`)

var (
	// notAChapter is the reader, and no numeral.
	notAChapter = cueOf(`(the|that|this|which|what) chapter i`)
	// sparing turns "after chapter 3" from what is wanted into what is not.
	sparing = cueOf(`spoil\w*|nothing|(dont|do not|havent|not) (tell|go|got|say|reveal|give|include|use|look|read|mention|want)|ignor\w+|skip\w*`)
	sides   = setOf("before after past beyond")
	steps   = map[string]int{"next": 1, "following": 1, "previous": -1}
)

func (r *reading) markChapters() {
	whole := r.shape()
	said := whole.find(chapterCue)
	if last := said["last"].words(); last.len() > 0 && last.from == said["first"].words().to && r.at(last.from).pause == comma && !strings.Contains(said["all"].text, "chapters") {
		said = shapeOf(keeping(whole.tokens, func(t token) bool { return t.from < last.from })).find(chapterCue) // "In chapter 3, 2 men …"
	}
	if said == nil || r.isOff(chapterKey) || said["step"].text != "" && r.earlier == nil || said["first"].text == "i" && notAChapter.matches(whole.text) {
		return
	}
	if side := said["side"].text; side != "" && side != "before" && sparing.matches(whole.text) {
		said["upto"] = said["side"]
	}
	r.chapters, r.marks = said, append(r.marks, mark{run: said["all"].words(), token: chapterToken})
}

// chaptersNamed counts "the next chapter" from those of the earlier question, which may have had none.
func (r *reading) chaptersNamed(ctx context.Context, headings numbering, total, limit int) (chapters story.Chapters, known bool, err error) {
	step := r.chapters["step"].text
	if step == "" {
		return chaptersOf(r.chapters, headings, total, limit), true, nil
	}
	last, err := r.reread(ctx)
	number := last.Chapters.Last + steps[step]
	if steps[step] < 0 {
		number = last.Chapters.First + steps[step]
	}
	return story.Chapters{First: number, Last: number}, last.Chapters.Last > 0, err
}

// chaptersOf counts from the end of a story of so many chapters, where it has to.
func chaptersOf(said match, headings numbering, total, limit int) story.Chapters {
	const few = 3
	count := max(1, numberOf(said["count"].text))
	if said["count"].text == "few" {
		count = few
	}
	switch edge := said["edge"].text; {
	case said["penultimate"].text != "":
		return story.Chapters{First: max(1, total-1), Last: max(1, total-1)}
	case edge == "first" || edge == "opening":
		return story.Chapters{First: 1, Last: headings.place(count)}
	case (edge == "last" || edge == "latest") && limit > 0:
		total = min(total, limit) // the last that has been read
		fallthrough
	case edge != "":
		return story.Chapters{First: max(1, total-count+1), Last: total}
	}
	first := headings.place(numberOf(said["first"].text + digitsOf(said["joined"].text)))
	switch side := said["side"].text; {
	case said["upto"].text != "":
		return story.Chapters{First: min(1, first), Last: first}
	case side == "before":
		return story.Chapters{First: min(1, first-1), Last: first - 1}
	case side != "":
		return story.Chapters{First: first + 1, Last: total}
	case said["onwards"].text != "":
		return story.Chapters{First: first, Last: total}
	}
	if said["last"].text != "" {
		last := headings.place(numberOf(said["last"].text))
		return story.Chapters{First: min(first, last), Last: max(first, last)}
	}
	return story.Chapters{First: first, Last: first}
}
