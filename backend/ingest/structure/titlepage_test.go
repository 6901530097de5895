package structure_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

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
			doc := read(paragraphs(head, opening, scene))
			assert.Equal(t, []string{"The Mill", "Ann Lee", paragraphs(opening, scene)}, []string{doc.Title, doc.Author, doc.Text})
		}
	}
}

func TestOnlyTheTitleAndTheBylineLeaveTheFirstPage(t *testing.T) {
	for _, c := range []struct{ page, title, author, text string }{
		{"The Mill|For my mother|by Ann Lee|~", "The Mill", "Ann Lee", "For my mother|~"},
		{"Ann Lee|ann@example.com|The Mill|For Bo|by Ann Lee|~", "The Mill", "Ann Lee", "For Bo|~"},
		{"Ann Lee|ann@example.com|The Mill|It came.|12 Mill Lane|~", "The Mill", "Ann Lee", "It came.|12 Mill Lane|~"},
		{"Ann Lee|ann@example.com|The Mill|1984 was no place for a girl|~", "The Mill", "Ann Lee", "1984 was no place for a girl|~"},
		{"Dear Anna|by Ann Lee|~", "Dear Anna", "Ann Lee", "~"},
		{"WORLD WAR II|BY XI FORD III|~", "World War II", "Xi Ford III", "~"},
		{"By Candlelight|by Ann Lee|~", "By Candlelight", "Ann Lee", "~"},
		{"Produced by Bo Ng|The Mill|~", "The Mill", "", "~"},
		{"# By Candlelight|~", "By Candlelight", "", "~"},
		{"# The Mill|## By Candlelight|~|## Dawn|~", "The Mill", "", "By Candlelight|~|Dawn|~"},
		{"# The Arrival|## Anna|~|# The Departure|## Ben|~", "A", "", "The Arrival|Anna|~|The Departure|Ben|~"},
		{"# The Mill|## I|~|## II|~|# Notes|~", "The Mill", "", "I|~|II|~|Notes|~"},
	} {
		doc := read(typed(c.page))
		assert.Equal(t, []string{c.title, c.author, typed(c.text)}, []string{doc.Title, doc.Author, doc.Text}, c.page)
	}
}

func TestAStorysOpeningIsNeverTakenForItsTitlePage(t *testing.T) {
	for _, text := range []string{
		"It was dark.\n\nBy Monday it was darker.\n\nThe end.",
		"It was dark.\n\nBy Monday.\n\nThe end.",
		"Dear Anna,\n\nI am well.",
		"Dear Anna\n\nI am well.",
		"London, 1888\n\nI am well.",
		"Monday 3rd May\n\nI am well.",
		"Day 1\n\nI am well.",
		"For my mother\n\nI am well.",
		"Prepared by Dr Vance for the inquest, this account is true.\n\nI am well.",
		"Chapter One\n\nI am well.",
	} {
		doc := read(text)
		assert.Equal(t, []string{"A", "", text}, []string{doc.Title, doc.Author, doc.Text})
	}
}

func TestANameNeedsNoCapitalsAndATitleKeepsItsOwnBy(t *testing.T) {
	for page, want := range map[string][2]string{
		"The Mill|by ann lee":          {"The Mill", "ann lee"},
		"The Mill|By tide_and_tallow":  {"The Mill", "tide_and_tallow"},
		"The Mill|by Ngozi wa Élan":    {"The Mill", "Ngozi wa Élan"},
		"The Mill by Ann Lee":          {"The Mill", "Ann Lee"},
		"Death by Water":               {"Death by Water", ""},
		"Down by the Salley Gardens":   {"Down by the Salley Gardens", ""},
		"The Mill|by then it was dark": {"The Mill", ""},
	} {
		doc := read(typed(page + "|~"))
		assert.Equal(t, want, [2]string{doc.Title, doc.Author}, page)
	}
}

func TestEachOfSeveralGutenbergTextsIsKept(t *testing.T) {
	const start, end = "*** START OF THE PROJECT GUTENBERG EBOOK X ***|", "|*** END OF THE PROJECT GUTENBERG EBOOK X ***|The licence.|"
	doc := read(typed("Title: X|" + start + "Produced by Al Bo,\nCy Do and the\nProofreading Team|~" + end + "Title: Y|" + start + "It thundered." + end))
	assert.Equal(t, []string{"X", typed("~|It thundered.")}, []string{doc.Title, doc.Text})
}
