package structure_test

import (
	"strings"
	"testing"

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
