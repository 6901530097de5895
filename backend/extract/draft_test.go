package extract_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryFormatGivesTheSameStory(t *testing.T) {
	files := everyFormat(t,
		"The Project Gutenberg eBook of The Mill", "Title: The Mill", "Author: Ann Lee",
		"*** START OF THE PROJECT GUTENBERG EBOOK THE MILL ***", "Produced by A. Volunteer",
		"THE MILL", "by", "ANN LEE",
		"Contents", "Chapter One", "Chapter Two",
		"Chapter One", scene, "#", "The ﬁrst ﬂour was ex\u00adtra\u200b fine,\u00a0Zoe\u0308 said.", "***",
		"Chapter Two", "It rained.",
		"End of the Project Gutenberg EBook of The Mill", "*** END OF THE PROJECT GUTENBERG EBOOK THE MILL ***", "The licence.")
	for name, content := range files {
		doc := read(t, name, content)
		assert.Equal(t, paragraphs("Chapter One", scene, "* * *", "The first flour was extra fine, Zoë said.", "Chapter Two", "It rained."), doc.Text, name)
		assert.Equal(t, []string{"The Mill", "Ann Lee", "Chapter One", "Chapter Two"}, append([]string{doc.Title, doc.Author}, chapterTitles(doc)...), name)
	}
}

func TestAManuscriptsContactBlockIsNeitherTitleNorText(t *testing.T) {
	const contact = "Annabel Lee|12 Mill Lane|Dover, DE 19901|(302) 555-0142|ann@example.com"
	oneParagraph := strings.ReplaceAll(contact, "|", "\n")
	for page, author := range map[string]string{
		contact + "|about 3,400 words|The Mill|by Ann Lee":                                        "Ann Lee",
		oneParagraph + "|Word count: 3400|THE MILL\nBy Ann Lee":                                   "Ann Lee",
		"Annabel Lee\t\tApprox. 3,400 words|12 Mill Lane|Dover|Member, SFWA|The Mill|by Ann Lee":  "Ann Lee",
		contact + "|The Mill|A Short Story|by Ann Lee|(3,400 words)":                              "Ann Lee",
		"The Mill|by Ann Lee|3,400 words|" + contact:                                              "Ann Lee",
		"Annabel Lee|12 Mill Lane|Dover CT16 1AA|The Mill|by Ann Lee":                             "Ann Lee",
		"about 3,400 words|" + contact + "|The Mill":                                              "Annabel Lee",
		contact + "|The Mill|Annabel Lee":                                                         "Annabel Lee",
		"Annabel Lee|Tel. +44 20 7946 0958|ann@example.com|United Kingdom|900 words|The Mill":     "Annabel Lee",
		"Annabel Lee, 12 Mill Lane, Dover, ann@example.com|About 3400 words.|The Mill|by Ann Lee": "Ann Lee",
		"THE MILL|Annabel Lee|ann@example.com|3,400 words":                                        "Annabel Lee",
		"The Mill (3,400 words)":                                                                  "",
		"The Mill|3,400 words":                                                                    "",
	} {
		for name, content := range everyFormat(t, append(strings.Split(page, "|"), scene)...) {
			doc := read(t, name, content)
			assert.Equal(t, []string{"The Mill", author, scene}, []string{doc.Title, doc.Author, strings.TrimPrefix(doc.Text, "A Short Story\n\n")}, "%s: %s", name, page)
		}
	}
}

func TestAStoryMayOpenWithALetterOrAMessage(t *testing.T) {
	for _, opening := range []string{
		"12 Mill Lane\n\nDear Anna,",
		"From: ann@example.com\n\nTo: bob@example.com",
		"Call 302 555 0142, the note said.",
		"She had written 3,400 words.",
		"BY THE SAME AUTHOR",
	} {
		doc := read(t, "a.txt", paragraphs("The Mill", "by Ann Lee", opening, scene))
		assert.Equal(t, []string{"The Mill", "Ann Lee", paragraphs(opening, scene)}, []string{doc.Title, doc.Author, doc.Text})
	}
}

func TestTheFirstPageIsAskedWhereMetadataIsJunk(t *testing.T) {
	const page = "The Mill|by Ann Lee|"
	for _, c := range []struct{ metaTitle, metaAuthor, page, title, author string }{
		{"Microsoft Word - draft3.doc", "Admin", page, "The Mill", "Ann Lee"},
		{"Untitled document", "Bob Owner", page, "The Mill", "Ann Lee"},
		{"mill_final_v2", "jsmith", "The Mill|", "The Mill", ""},
		{"draft7", "Microsoft Office User", "", "A", ""},
		{"Document1", "Bob Owner", "", "A", "Bob Owner"},
		{"The Old Mill", "", page, "The Old Mill", "Ann Lee"},
		{"1984", "Ann Lee", "1984|Ann Lee|", "1984", "Ann Lee"},
		{"Catch-22", "", "", "Catch-22", ""},
	} {
		var body strings.Builder
		for text := range strings.SplitSeq(c.page+scene, "|") {
			body.WriteString(wordParagraph("Normal", text))
		}
		doc := read(t, "a.docx", docxParts(body.String()).with(wordProperties(c.metaTitle, c.metaAuthor)).zip(t))
		assert.Equal(t, []string{c.title, c.author, scene}, []string{doc.Title, doc.Author, doc.Text}, c.metaTitle)
	}
}

func TestUnstyledHeadingsOpenChaptersOnlyWhenThatIsSafe(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"Prologue|~|Chapter One|The Boy|~|Chapter Two|~|Epilogue|~", "Prologue|Chapter One The Boy|Chapter Two|Epilogue"},
		{"I|~|II|~|III|~|IV|~", "I|II|III|IV"},
		{"1.|~|2.|~", "1.|2."},
		{"ONE|~|TWO|~", "ONE|TWO"},
		{"I. The Boy|~|II. The Girl|~", "I. The Boy|II. The Girl"},
		{"Part One|1|~|2|~|Part Two|1|~", "1 (Part One)|2 (Part One)|1 (Part Two)"},
		{"Chapter 1|1|~|2|~|Chapter 2|~", "Chapter 1|Chapter 2"},
		{"~|1. Eggs|2. Flour|3. Milk|~", "A"},
		{"~|I|~", "A"},
		{"~|2|~|3|~", "A"},
		{"~ She|1|sang on. ~ She|2|sang on.", "A"},
		{"~|Prologue to a disaster, she thought later.|~", "A"},
	} {
		doc := read(t, "a.txt", strings.NewReplacer("|", "\n\n", "~", scene).Replace(c.text))
		assert.Equal(t, strings.Split(c.want, "|"), chapterTitles(doc), c.text)
	}
}

func TestAHeadingThatLostItsStyleStillOpensItsChapter(t *testing.T) {
	doc := read(t, "a.md", paragraphs("## 1 THE BOY", scene, "2 THE GIRL", scene, "## 3 THE MILL", scene))
	assert.Equal(t, []string{"1 THE BOY", "2 THE GIRL", "3 THE MILL"}, chapterTitles(doc))
}

func TestPrintedContentsAreDropped(t *testing.T) {
	story := paragraphs("CHAPTER I", "“Who is it?”", scene, "CHAPTER II", scene)
	for _, contents := range []string{
		"CONTENTS\n\nCHAPTER I. The Boy\n\nCHAPTER II. The Girl",
		"Table of Contents\nChapter I ........ 1\nChapter II ....... 9",
		"Contents\n\nI. The Boy\nII. The Girl",
	} {
		assert.Equal(t, story, read(t, "a.txt", paragraphs("The Mill", contents, story)).Text, contents)
	}
	chapter := paragraphs(scene, "Contents", scene)
	assert.Equal(t, chapter, read(t, "a.txt", chapter).Text)
}

func TestPageNumbersAndRunningHeadersLeavePrintedText(t *testing.T) {
	pages := []string{
		"THE MILL\n\nThe miller had three daughters, and the youngest of them was so fond of\nsinging that she sang at her work, at her meals and even, as her sister",
		"Anna complained, in her sleep, which nobody else in the house had ever\nnoticed.",
		"Chapter 2\n\nThe mill burned down on the first day of the following spring, and an extra\u00ad\nordinary silence fell.",
	}
	want := read(t, "a.txt", pages[0]+"\n"+pages[1]+"\n\n"+pages[2])
	assert.Contains(t, want.Text, "an extraordinary silence")
	for _, margins := range []string{"%[2]s\n\n- %[1]d -\n\f", "Lee / MILL / %d\n\n%s\n\f", "Ann Lee      The Mill\n\n%[2]s\n\nPage %[1]d of 3\f"} {
		var printed strings.Builder
		for i, page := range pages {
			if i == 0 && strings.HasPrefix(margins, "Ann") {
				page += "\n\n1\f"
			} else {
				page = fmt.Sprintf(margins, i+1, page)
			}
			printed.WriteString(page)
		}
		assert.Equal(t, want, read(t, "a.txt", printed.String()), margins)
	}
}
