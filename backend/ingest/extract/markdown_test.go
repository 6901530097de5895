package extract_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASingleLineBreakInMarkdownEndsAParagraphUnlessItWraps(t *testing.T) {
	lines := []string{scene + " " + scene, `"Who is *there*?"`, `"Only the ferryman."`, scene}
	assert.Equal(t, strings.ReplaceAll(paragraphs(lines...), "*", ""), read(t, "a.md", strings.Join(lines, "\n")).Text)

	for _, wrapped := range []string{
		"The miller had three daughters, and the youngest of them was so fond of\nsinging that she sang at her work, at her meals and even in her sleep.\nAnna complained of it to the priest, and to the doctor, and then also to\nBen.",
		"The miller had three daughters, and\nthe youngest sang all day at her work.\nAnna complained of it to the priest and\nBen.",
	} {
		assert.Equal(t, strings.ReplaceAll(wrapped, "\n", " "), read(t, "a.md", wrapped).Text)
	}
	assert.Equal(t, typed("~|Round goes the wheel,\nDown comes the meal."), read(t, "a.md", typed("~|Round goes the wheel,\nDown comes the meal.")).Text)
}

func TestAVaultsMarksLeaveWhatItsReaderSees(t *testing.T) {
	doc := read(t, "a.md", typed("~ %%cut?%%|%%\nBen did it.|Or Ann.\n%%|![[map.png]]|")+"She told her [[Tace Farrant|aunt]] of ==the== [[Weir#North]], 100%% sure. ^a1b2c3")
	assert.Equal(t, typed("~|She told her aunt of the Weir, 100%% sure."), doc.Text)
}

func TestFrontMatterMayListItsAuthors(t *testing.T) {
	for field, want := range map[string]string{
		"author:\n  - Ann Lee": "Ann Lee", "authors:\n- Ann Lee\n- 'Bo Ng'": "Ann Lee and Bo Ng", "author: [Ann Lee, Bo Ng]": "Ann Lee and Bo Ng",
		"author:\n  - name: Ann Lee\n    town: Dover": "Ann Lee", `author: "[[Ann Lee]]"`: "Ann Lee", "author:": "",
	} {
		doc := read(t, "a.md", "---\ntitle: The Mill: A Story\n"+field+"\ntags:\n- old\n---\n"+scene)
		assert.Equal(t, []string{"The Mill: A Story", want, scene}, []string{doc.Title, doc.Author, doc.Text}, field)
	}
}

func TestFrontMatterMayHaveSpacesAtItsLineEnds(t *testing.T) {
	doc := read(t, "a.md", "---  \ntitle: The Mill  \nauthor:  \n  - Ann Lee  \n---  \n"+scene)
	assert.Equal(t, []string{"The Mill", "Ann Lee", scene}, []string{doc.Title, doc.Author, doc.Text})
}
