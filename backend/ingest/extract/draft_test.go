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
		"The letter came on Monday.\n\nI read it twice.\n\n12 Mill Lane\n\nDear Anna,",
		"1984 was no place for a girl.",
		"Rain again.\n\n2024-03-15 08:30",
		"15.03.2024 08:30",
		"Rain.\n\n302 555 0142",
		"ann@example.com wrote:",
		"Year: 2157. Day 3 of the siege.",
		"Year: 2157",
	} {
		for _, head := range []string{"The Mill\n\nby Ann Lee", "Ann Lee\n\nann@example.com\n\nThe Mill\n\nby Ann Lee"} {
			doc := read(t, "a.txt", paragraphs(head, opening, scene))
			assert.Equal(t, []string{"The Mill", "Ann Lee", paragraphs(opening, scene)}, []string{doc.Title, doc.Author, doc.Text})
		}
	}
}

// typed writes out a story in which | is a blank line and ~ a scene.
func typed(short string) string { return strings.NewReplacer("|", "\n\n", "~", scene).Replace(short) }

func TestOnlyTheTitleAndTheBylineLeaveTheFirstPage(t *testing.T) {
	for _, c := range []struct{ name, page, title, author, text string }{
		{"a.txt", "The Mill|For my mother|by Ann Lee|~", "The Mill", "Ann Lee", "For my mother|~"},
		{"a.txt", "Ann Lee|ann@example.com|The Mill|For Bo|by Ann Lee|~", "The Mill", "Ann Lee", "For Bo|~"},
		{"a.txt", "Ann Lee|ann@example.com|The Mill|It came.|12 Mill Lane|~", "The Mill", "Ann Lee", "It came.|12 Mill Lane|~"},
		{"a.txt", "Ann Lee|ann@example.com|The Mill|1984 was no place for a girl|~", "The Mill", "Ann Lee", "1984 was no place for a girl|~"},
		{"a.txt", "Dear Anna|by Ann Lee|~", "Dear Anna", "Ann Lee", "~"},
		{"a.txt", "WORLD WAR II|BY XI FORD III|~", "World War II", "Xi Ford III", "~"},
		{"a.txt", "By Candlelight|by Ann Lee|~", "By Candlelight", "Ann Lee", "~"},
		{"a.txt", "Produced by Bo Ng|The Mill|~", "The Mill", "", "~"},
		{"a.md", "# By Candlelight|~", "By Candlelight", "", "~"},
		{"a.md", "# The Mill|## By Candlelight|~|## Dawn|~", "The Mill", "", "By Candlelight|~|Dawn|~"},
		{"a.md", "# The Arrival|## Anna|~|# The Departure|## Ben|~", "A", "", "The Arrival|Anna|~|The Departure|Ben|~"},
		{"a.md", "# The Mill|## I|~|## II|~|# Notes|~", "The Mill", "", "I|~|II|~|Notes|~"},
		{"a.md", "[Anna]: Hello?|[Ben]: Yes.|[Anna]: See [this][1].|[1]: https://example.com|~", "A", "", "[Anna]: Hello?|[Ben]: Yes.|[Anna]: See this.|~"},
	} {
		doc := read(t, c.name, typed(c.page))
		assert.Equal(t, []string{c.title, c.author, typed(c.text)}, []string{doc.Title, doc.Author, doc.Text}, c.page)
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
		{"I|~|1. Eggs|2. Flour|3. Milk|~|II|~", "I|II"},
		{"1|~|1. Eggs|2. a cup of flour|~|2|~", "1|2"},
		{"~|Chapter eleven. That was what the lawyer called it.|~", "A"},
		{"Chapter 1|~|Chapter eleven. That was what the lawyer called it.|~", "Chapter 1"},
		{"Chapter 1. In which he comes.|~|Chapter 2. In which he goes.|~", "Chapter 1. In which he comes.|Chapter 2. In which he goes."},
		{"~|I|~", "A"},
		{"~|2|~|3|~", "A"},
		{"~ She|1|sang on. ~ She|2|sang on.", "A"},
		{"~|Prologue to a disaster, she thought later.|~", "A"},
	} {
		doc := read(t, "a.txt", typed(c.text))
		assert.Equal(t, strings.Split(c.want, "|"), chapterTitles(doc), c.text)
	}
}

func TestNumbersInWordsCountPastTwenty(t *testing.T) {
	numbers := strings.Split("One,Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Eleven,Twelve,Thirteen,Fourteen,Fifteen,Sixteen,Seventeen,Eighteen,Nineteen,"+
		"Twenty,Twenty-One,Twenty-two,Twenty Three,TWENTY-FOUR,Twenty-Five,Twenty-Six,Twenty-Seven,Twenty-Eight,Twenty-Nine,Thirty,Thirty-One", ",")
	assert.Equal(t, numbers, chapterTitles(read(t, "a.txt", typed(strings.Join(numbers, "|~|")+"|~"))))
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
