package wording

import (
	"cmp"
	"regexp"
	"strings"

	"storyshelf/backend/story"
)

// Reach is a run of chapters as a question puts it.
type Reach struct {
	// Counted by their numbers, a First or Last of 0 is the story's edge.
	First, Last int
	From        Anchor
	// Open leaves out the chapter that is named: "after chapter 3".
	Open bool
	// Apart is set if the chapters between them are not meant: "chapters 1 and 3".
	Apart bool
}

// Anchor is where a Reach counts from.
type Anchor int

// The anchors.
const (
	ByNumber     Anchor = iota
	FromEnd             // 1 is the final chapter
	FromLastRead        // the same, but within a spoiler limit
	FromEarlier         // First is a step from the chapters last spoken of
)

const chapterNumber = `(?:(?:` + tens + `) )?(?:` + cardinals + `)|[1-9]\d*|[ivxlc]+`

var (
	chapterPattern = regexp.MustCompile(`\b(?:` + strings.Join([]string{
		`(?:(?P<upto>(?:up to|up until|until|as far as|(?:no spoil\w+|nothing|(?:dont|havent|not) \w+(?: me)?(?: anything)?) (?:past|beyond|after))(?: the end of)?) |(?P<side>before|after|past|beyond) )?` +
			`(?P<noun>chapters?|chs?|chap|chpt) (?:number |no )?(?P<first>` + chapterNumber + `)` +
			`(?:(?P<between>(?: \d+)*) (?:to|through|thru|and)(?: chapter)? (?P<last>` + chapterNumber + `)| (?P<bare>\d+)| (?P<onwards>onwards?|to the end))?`,
		`ch(?:ap|apter)?(?P<first>[1-9]\d*)`,
		`(?:the )?(?P<penultimate>penultimate|(?:second|next)(?: to)? last) chapter`,
		`(?:the )?(?P<step>next|following|previous|same|this|that) chapter`,
		`(?:the )?(?P<first>` + ordinal + `)(?: (?:and|to) (?:the )?(?P<last>` + ordinal + `))? chapters?`,
		`(?:the )?(?P<edge>first|opening|last|latest|final|closing|concluding)(?: (?P<count>\d+|few|` + cardinals + `))? chapters?`,
	}, "|") + `)\b`)
	headingPattern = regexp.MustCompile(`^(?:(?:chapter |stave )?(?P<number>` + chapterNumber + `)|(?:chapter|stave) (?:the )?(?P<number>` + ordinal + `))\b`)
)

func findChapters(words Sentence) (finds []find) {
	for f, said := range words.matches(chapterPattern) {
		if said["bare"] != "" && words.At(f.to-1).Paused && said["noun"] != "chapters" { // "in chapter 3, 2 men …"
			f.to, said["bare"] = f.to-1, ""
		}
		if said["first"] == "i" && words.At(f.from-1).Is("the that this which what many") { // "the chapter I liked"
			continue
		}
		f.Name = Name{Kind: story.ChipChapter, Chapters: reachOf(said)}
		listed := 2 + len(strings.Fields(said["between"]))
		f.Chapters.Apart = strings.Contains(said[""], " and ") && !words.At(f.from-1).Is("between") && f.Chapters.Last-f.Chapters.First >= listed
		finds = append(finds, f)
	}
	return finds
}

func reachOf(said map[string]string) Reach {
	first, count := numberOf(said["first"]), max(1, numberOf(strings.Replace(said["count"], "few", "3", 1)))
	switch edge, side := said["edge"], said["side"]; {
	case said["penultimate"] != "":
		return Reach{First: 2, Last: 2, From: FromEnd}
	case said["step"] != "":
		return Reach{First: map[string]int{"next": 1, "following": 1, "previous": -1}[said["step"]], From: FromEarlier}
	case edge == "first" || edge == "opening":
		return Reach{Last: count}
	case edge == "last" || edge == "latest":
		return Reach{First: count, Last: 1, From: FromLastRead}
	case edge != "":
		return Reach{First: count, Last: 1, From: FromEnd}
	case said["upto"] != "" || side == "before":
		return Reach{Last: first, Open: side != ""}
	case said["onwards"] != "" || side != "":
		return Reach{First: first, Open: side != ""}
	}
	last := cmp.Or(numberOf(said["last"]+said["bare"]), first)
	return Reach{First: min(first, last), Last: max(first, last)}
}

// HeadingNumber returns the number that a chapter's heading gives it, or 0.
func HeadingNumber(heading string) int {
	for _, said := range Words(heading).matches(headingPattern) {
		return numberOf(said["number"])
	}
	return 0
}
