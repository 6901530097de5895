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

// typed writes out a story in which | is a blank line and ~ a scene.
func typed(short string) string { return strings.NewReplacer("|", "\n\n", "~", scene).Replace(short) }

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

func TestContentsOfLinksTakeNoneOfTheStoryWithThem(t *testing.T) {
	const contents = `<h2>Contents</h2><p><a href="#c">Chapter One</a></p>`
	for _, story := range []string{
		"<h2>Chapter One</h2><p>London, 1888<p>~",
		"<h2>Part One</h2><h3>Chapter One</h3><p>London, 1888<p>~",
		"<h2>I</h2><p>“Who is it?”<p>“I am here.”<p>~",
		"<p>I<p>“Who is it?”<p>“I.”<p>I said nothing<p>~<p>II<p>~",
		"<p>I<p>~<p>II<p>~",
		"<p>London, 1888<p>~",
	} {
		assert.Equal(t, read(t, "a.html", typed(story)), read(t, "a.html", contents+typed(story)), story)
	}
}

func TestFormFeedsBetweenChaptersTakeNothingWithThem(t *testing.T) {
	for _, body := range []string{scene, strings.Replace(scene, " at her", "\nat her", 1)} {
		for _, text := range []string{
			"1|~\f2|~\f3|~", "Dear Anna,|~|Love, Ben\fDear Anna,|~|Love, Ben", "~\fANNA|~\fANNA|~",
			"Day 1|~\fDay 2|~", "12/03/2024|~\f13/03/2024|~", "~\f1888|~\f1889|~",
		} {
			text = typed(strings.ReplaceAll(text, "~", body))
			assert.Equal(t, read(t, "a.txt", strings.ReplaceAll(text, "\f", "\n\n")), read(t, "a.txt", text), text)
		}
	}
}

func TestFullPagesLoseTheirNumbersAndKeepTheirHeadings(t *testing.T) {
	body := strings.Repeat("\n\n"+strings.Replace(scene, " at her", "\nat her", 1), 10)
	var plain, printed strings.Builder
	for i, heading := range []string{"1", "Day 1", "Day 2", "1888", "2"} {
		plain.WriteString(heading + body + "\n\n")
		fmt.Fprintf(&printed, "%s%s\n\n%d\n\f", heading, body, i+1)
	}
	assert.Equal(t, read(t, "a.txt", plain.String()), read(t, "a.txt", printed.String()))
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
