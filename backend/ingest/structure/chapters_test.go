package structure_test

import (
	"strings"
	"testing"

	"storyshelf/backend/ingest/structure"

	"github.com/stretchr/testify/assert"
)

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
		{"~|II|~|III|~", "A|II|III"},
		{"~|2|~|3|~", "A"},
		{"~ She|1|sang on. ~ She|2|sang on.", "A"},
		{"~|Prologue to a disaster, she thought later.|~", "A"},
	} {
		doc := read(typed(c.text))
		assert.Equal(t, strings.Split(c.want, "|"), chapterTitles(doc), c.text)
	}
}

func TestNumbersInWordsCountPastTwenty(t *testing.T) {
	numbers := strings.Split("One,Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Eleven,Twelve,Thirteen,Fourteen,Fifteen,Sixteen,Seventeen,Eighteen,Nineteen,"+
		"Twenty,Twenty-One,Twenty-two,Twenty Three,TWENTY-FOUR,Twenty-Five,Twenty-Six,Twenty-Seven,Twenty-Eight,Twenty-Nine,Thirty,Thirty-One", ",")
	assert.Equal(t, numbers, chapterTitles(read(typed(strings.Join(numbers, "|~|")+"|~"))))
}

func TestAHeadingThatLostItsStyleStillOpensItsChapter(t *testing.T) {
	doc := read(paragraphs("## 1 THE BOY", scene, "2 THE GIRL", scene, "## 3 THE MILL", scene))
	assert.Equal(t, []string{"1 THE BOY", "2 THE GIRL", "3 THE MILL"}, chapterTitles(doc))
}

func TestMatterIsKeptOutsideTheChapters(t *testing.T) {
	const tags = "Rating: General|Fandom: Mills|Language: English"
	long := strings.TrimSuffix(strings.Repeat("~|", 7), "|")
	for _, c := range []struct{ front, body, back, want string }{
		{"For Bo|", "Chapter 1|~|Chapter 2|~", "", "Chapter 1|Chapter 2"},
		{"Preface|" + long + "|", "Prologue|~|I|" + long + "|II|~|Epilogue|~|", "About the Author|~", "Prologue|I|II|Epilogue"},
		{"## Tags and Warnings|" + tags + "|", "## Ebb|~|## Flood|~|~|", "## Licence|~", "Ebb|Flood"},
		{"", "One|" + long + "|Two|~|THE END|", "Printed in Leeds.", "One|Two"},
		{"", long + "|Epilogue|~", "", "A|Epilogue"},
		{"", "~|Chapter 2|~|Chapter 3|~", "", "A|Chapter 2|Chapter 3"},
		{"", "~|Notes|" + long, "", "A"},
		{"", "Letter 1|" + long + "|Letter 2|~|Chapter 1|~|Chapter 2|" + long, "", "Letter 1|Letter 2|Chapter 1|Chapter 2"},
	} {
		doc := read(typed("# A|by Ann Lee|" + c.front + c.body + c.back))
		plain := strings.NewReplacer("## ", "")
		assert.Equal(t, strings.Split(c.want, "|"), chapterTitles(doc), c)
		assert.Equal(t, plain.Replace(typed(c.body)), doc.Body().Of(doc.Text), c)
		assert.Equal(t, plain.Replace(typed(c.front+c.body+c.back)), doc.Text, c)
	}
}

func TestLinesInCapitalsAreChaptersOnlyAsASeries(t *testing.T) {
	long := strings.TrimSuffix(strings.Repeat("~|", 4), "|")
	for text, want := range map[string]string{
		"ANNA|+|BEN|+|ANNA|+":                                      "ANNA|BEN|ANNA",
		"The Weir|+|The Last of the Barge|+|Home|+":                "The Weir|The Last of the Barge|Home",
		"+|KEEP OUT|+|NO DOGS|+":                                   "A",
		"+|It said:|KEEP OUT|+|It said:|NO DOGS|+|It said:|EXIT|+": "A",
		"ANNA|~|BEN|~|ANNA|~|BEN|+":                                "A",
	} {
		assert.Equal(t, strings.Split(want, "|"), chapterTitles(read(typed("A|by Ann Lee|"+strings.ReplaceAll(text, "+", long)))), text)
	}
}

func TestAGapInTheNumbersOrALongBookWithoutChaptersIsSaid(t *testing.T) {
	assert.Equal(t, []string{"The numbers go from “II” to “IV”, so a heading may be missing or misprinted."}, structure.Doubts(read(typed("I|~|II|~|IV|~|V|~"))))
	assert.Empty(t, structure.Doubts(read(typed("Part One|1|~|2|~|Part Two|1|~"))))
	assert.Equal(t, []string{"No chapters were found in its 20,400 words."}, structure.Doubts(read(typed(strings.Repeat("~|", 1200)))))
}

func TestASeriesIsFoundInAnyFormAndOnlyWhereItSpansTheText(t *testing.T) {
	long := strings.TrimSuffix(strings.Repeat("~|", 7), "|")
	for text, want := range map[string]string{
		"• Chapter 1 •|+|• Chapter 2 •|+": "• Chapter 1 •|• Chapter 2 •",
		"§ 1|+|§ 2|+":                                          "§ 1|§ 2",
		"1. the weir|+|2. the barge|+":                         "1. the weir|2. the barge",
		"The Weir\n========|+|Fog\n======|+":                   "The Weir|Fog",
		"A long night|+|Who Goes There?|+|1916|+":              "A long night|Who Goes There?|1916",
		"The First Day|+|The Second Day|+|Fog|+|Rain|+|Home|+": "The First Day|The Second Day|Fog|Rain|Home",
		"ONE|i|+|ii|+|TWO|i|+|ii|+":                            "ONE|TWO",
		"Prologue (1999)|+|Chapter 1|+|Chapter 2|+|Chapter 2.5|+|Chapter 3|+|Final Chapter|+|Epilogue, Ten Years Later|+": "Prologue (1999)|Chapter 1|Chapter 2|Chapter 2.5|Chapter 3|Final Chapter|Epilogue, Ten Years Later",
		"## Dramatis Personae|~|## Chapter 1|+|## Chapter 2|+|## Acknowledgments|~|## Reading Group Guide|~":              "Chapter 1|Chapter 2",
		"Chapter 1|+|Chapter 2|+|THE END|About the Author|~|Chapter 1|~":                                                  "Chapter 1|Chapter 2",
		"~|1. Never lend the boat.|~|2. Never row at night.|~|3. Never ask.|+|+|+|+":                                      "A",
		"+|Room 1|+|Room 2|+": "A",
		"~|Room 1|~|Room 2|~": "A",
		"~|Room 1|+|Room 2|+": "A",
		"Room 1|+|Room 2|+":   "Room 1|Room 2",
		"Contents|Chapter One: Fog|Chapter Two: Rain|Fog|+|Rain|+": "Fog|Rain",
	} {
		assert.Equal(t, strings.Split(want, "|"), chapterTitles(read(typed("# A|by Ann Lee|"+strings.ReplaceAll(text, "+", long)))), text)
	}
}
