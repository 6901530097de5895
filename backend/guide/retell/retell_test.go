package retell_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/guide/retell"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// saga has chapters of five sections each, of which the first so many have notes.
type saga struct{ sections, noted int }

const sectionBytes = 100

func (s saga) Parts(context.Context, string, func(story.Document) []story.Passage) (parts []story.Passage, _ error) {
	for i := range s.sections {
		parts = append(parts, story.Passage{
			Chapter: i/5 + 1, Heading: fmt.Sprint("Chapter ", i/5+1),
			Span: story.Span{Start: i * sectionBytes, End: (i + 1) * sectionBytes}, Text: strings.Repeat("word ", sectionBytes/5),
		})
	}
	return parts, nil
}

func (s saga) NotesOn(context.Context, string, []story.Passage, string) ([]story.Note, error) {
	notes := make([]story.Note, s.sections)
	for i := range s.noted {
		notes[i] = story.Note{Model: "small", Facts: []story.Fact{
			{Text: fmt.Sprintf("Otto looked at hill%d and lake%d from tower%d all day.", i, i, i), Support: story.Span{End: 4}, Merit: 1},
			{Text: fmt.Sprintf("Abbot Otto hummed psalm%d and hymn%d in chapel%d at dusk.", i, i, i), Support: story.Span{Start: 5, End: 9}, Merit: 1},
		}}
	}
	if s.noted > 57 {
		notes[57].Facts[1].Text = "Conrad died on the bridge."
		notes[30].Facts[1].Text = "Hans was Conrad's servant."
	}
	return notes, nil
}

func open(tb testing.TB, s saga) retell.Book {
	tb.Helper()
	book, err := retell.Open(tb.Context(), s, "saga", "small")
	require.NoError(tb, err)
	return book
}

func from(sentences []story.Claim, first, end int) (count int) {
	for _, sentence := range sentences {
		if section := sentence.Support.Start / sectionBytes; first <= section && section < end {
			count++
		}
	}
	return count
}

func TestASynopsisIsAPageFromAllAlongTheBookAndKeepsWhatTurnsThePlot(t *testing.T) {
	synopsis := open(t, saga{200, 200}).Synopsis()

	assert.InDelta(t, 450, terms.Count(story.Told(synopsis)), 10)
	assert.Contains(t, story.Told(synopsis), "Conrad died on the bridge.")
	for first := 0; first < 160; first += 40 {
		assert.InDelta(t, from(synopsis, 0, 160)/4, from(synopsis, first, first+40), 2)
		assert.Greater(t, from(synopsis, 160, 200), from(synopsis, first, first+40), "the ending gets most room")
	}
	for i := range len(synopsis) - 1 {
		assert.Less(t, synopsis[i].Support.Start, synopsis[i+1].Support.Start)
	}
}

func TestTheStorySoFarStopsAtThePlaceAndDwellsOnWhatCameLast(t *testing.T) {
	soFar := open(t, saga{200, 200}).Before(50*sectionBytes + 30).SoFar()

	assert.Zero(t, from(soFar, 50, 200), "not even the section that is half read")
	assert.Greater(t, from(soFar, 40, 50), 2*from(soFar, 0, 10))
	assert.Positive(t, from(soFar, 0, 10))
}

func TestAnOutlineHasEachChapterThatHasNotesAndAPitchOnlyTheOpening(t *testing.T) {
	book := open(t, saga{60, 12})

	outline := book.Outline()
	require.Len(t, outline, 3)
	assert.Equal(t, len(outline[1].Sentences), from(outline[1].Sentences, 5, 10))
	assert.Equal(t, story.Coverage{WordsRead: 240, WordsTotal: 1200}, book.Coverage())
	assert.Len(t, book.Unread(), 48)
	assert.Less(t, terms.Count(story.Told(book.Synopsis())), 263, "a few notes are not spun out to a page")
	assert.Empty(t, book.Pitch(), "the first third is not all read")
	assert.Equal(t, 2, from(open(t, saga{60, 60}).Pitch(), 0, 21))
}

func TestAChatIsAnsweredFromAGuideOnceMostOfItIsMade(t *testing.T) {
	_, told := open(t, saga{60, 12}).Answer("", false)
	assert.False(t, told)
	soFar, told := open(t, saga{60, 40}).Answer("", true)
	require.True(t, told)
	assert.Contains(t, soFar.Notes[1], "may stop short of your place")

	answer, told := open(t, saga{60, 40}).Answer(understand.FormOutline, false)
	require.True(t, told)
	assert.True(t, answer.CanGuide)
	assert.Len(t, answer.Outline, 8)
	assert.Equal(t, answer.Text, story.Told(answer.Sentences))
	assert.Contains(t, answer.Notes[0], "800 of 1,200 words")
}

func TestADeedGoesToTheOneWhomItNamesAndNotToANamesake(t *testing.T) {
	named := func(name string) story.Person { return story.Person{Character: story.Character{Name: name}} }

	people := []story.Person{named("Otto"), named("Abbot Otto"), named("Day"), named("Hans")}
	open(t, saga{3, 3}).Portray(people)

	assert.NotContains(t, story.Told(people[0].Deeds), "psalm")
	assert.Len(t, people[0].Deeds, 3)
	assert.Len(t, people[1].Deeds, 3)
	assert.Empty(t, people[2].Deeds, "a word is no name")
	assert.Nil(t, people[0].Who)

	open(t, saga{60, 60}).Portray(people)
	require.NotNil(t, people[3].Who)
	assert.Equal(t, "Hans was Conrad's servant.", people[3].Who.Text)
}

func BenchmarkTelling(b *testing.B) {
	for _, sections := range []int{150, 1500, 15000} {
		book := open(b, saga{sections, sections})
		b.Run(fmt.Sprint(sections, " sections"), func(b *testing.B) {
			for b.Loop() {
				book.Synopsis()
				book.Outline()
			}
		})
	}
}
