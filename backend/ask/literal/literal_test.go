package literal_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/literal"
	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/library"
	"storyshelf/backend/story"
)

type shelf struct{ *library.Library }

func newShelf(t *testing.T) shelf {
	t.Helper()
	l, err := library.Open(t.Context(), filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, l.Close()) })
	return shelf{l}
}

// add stores a story under its title as id.
func (s shelf) add(t *testing.T, title string, chapters ...string) string {
	t.Helper()
	doc := story.Document{Story: story.Story{ID: title, Title: title}}
	for _, text := range chapters {
		start := len(doc.Text)
		doc.Text += text + "\n\n"
		doc.Chapters = append(doc.Chapters, story.Chapter{Span: story.Span{Start: start, End: len(doc.Text)}})
	}
	_, _, err := s.Save(t.Context(), doc, nil, nil)
	require.NoError(t, err)
	return doc.Text
}

func (s shelf) ask(t *testing.T, intent understand.Intent) story.Answer {
	t.Helper()
	view, err := spoiler.Open(t.Context(), s.Library, nil, story.Question{}, nil)
	require.NoError(t, err)
	reply, err := literal.Answer(t.Context(), view, intent, answer.Place(intent, story.Document{Story: story.Story{Title: strings.Join(intent.Scope.Stories, "")}}))
	require.NoError(t, err)
	return reply
}

func TestAWordFindsItsOwnFormsAndNoOtherWord(t *testing.T) {
	s := newShelf(t)
	s.add(t, "Words", `experiment experiments experimented experimenting experiment’s experience experimental
		even evening evenings car cars care cared caring news new hop hopped hopping hope hoped hoping
		the thing then child children children's wolf wolves ache aches cry cries cried crying die died dying dice
		visit visited admit admitted Mr Mrs won won’t see seed seeing box boxes safe saves`)

	for typed, want := range map[string]string{
		"the experiment": "experiment experiments experimented experimenting experiment’s",
		"experiments":    "experiment experiments experiment’s",
		"evening":        "evening evenings", "even": "even",
		"car": "car cars", "care": "care cared caring", "news": "news", "new": "new",
		"hop": "hop hopped hopping", "hope": "hope hoped hoping", "the": "the",
		"child": "child children children's", "wolves": "wolf wolves", "aches": "ache aches", "boxes": "box boxes",
		"cry": "cry cries cried crying", "cries": "cry cries", "die": "die died dying",
		"visit": "visit visited", "admit": "admit admitted", "mr": "Mr", "won": "won", "see": "see seeing", "safe": "safe",
	} {
		var forms []string
		for _, form := range s.ask(t, understand.Intent{Text: typed}).Occurrences.Forms {
			forms = append(forms, form.Text)
		}
		assert.ElementsMatch(t, strings.Fields(want), forms, typed)
	}
}

func TestAnExactPhraseHasItsWordsSideBySideHoweverItIsPrinted(t *testing.T) {
	s := newShelf(t)
	s.add(t, "Words", "The black dog sat. The BLACK\ndog ran to a black-dog inn. The night was black. Dog and black old dog left, black\n\n"+
		"dog. It was black, dog or no. Two black dogs. Mr. Holmes’s café. Mr Holmes just said ha ha ha. Holmes didn’t. Just so.")

	for typed, want := range map[string]int{
		"black dog": 3, "the black dog": 2, "black, dog": 1, "black dogs": 1, "mr holmes": 1, "Holmes's CAFE": 1,
		"didn't": 1, "just": 2, "the": 3, "ha ha": 1, "Holmes": 2,
	} {
		assert.Equal(t, want, s.ask(t, understand.Intent{Text: typed, Match: understand.MatchExact}).Occurrences.Total, typed)
	}
	assert.Equal(t, []string{"That does not count “Holmes’s” (1)."}, s.ask(t, understand.Intent{Text: "holmes", Match: understand.MatchExact}).Notes)
	assert.Equal(t, 4, s.ask(t, understand.Intent{Text: "the black dog", Match: understand.MatchForms}).Occurrences.Total)
}

func TestTheAnswerCountsOccurrencesAndCitesSentences(t *testing.T) {
	s := newShelf(t)
	texts := map[string]string{
		"Feast":  s.add(t, "Feast", "Zoë woke. She ate a pear, and a pear, and pears.\n\nShe slept.", "“A pear?” she asked. No."),
		"Famine": s.add(t, "Famine", "One pear was left."),
		"Fog":    s.add(t, "Fog", "A pearl appeared."),
	}
	reply := s.ask(t, understand.Intent{Text: "pear"})

	assert.Equal(t, "“pear” occurs 5 times in 2 of your stories: 4 in “Feast” and 1 in “Famine”. That counts “pear” (4) and “pears” (1).", reply.Text)
	var cited []string
	for _, c := range reply.Citations {
		assert.Equal(t, c.Text, c.Of(texts[c.StoryID]))
		cited = append(cited, fmt.Sprint(c.Title, " ", c.Chapter, ": ", c.Text))
	}
	assert.Equal(t, []string{"Famine 1: One pear was left.", "Feast 1: She ate a pear, and a pear, and pears.", "Feast 2: “A pear?” she asked."}, cited)
	assert.Empty(t, reply.Notes)

	second := understand.Intent{Text: "pears", Scope: story.Scope{Stories: []string{"Feast"}}, Chapters: story.Chapters{First: 2, Last: 2}}
	assert.Equal(t, "“pears” occurs 1 time in chapter 2 of “Feast”. That counts “pear” (1).", s.ask(t, second).Text)
}

func TestALongListIsCutButCountedWhole(t *testing.T) {
	s := newShelf(t)
	for i := range 7 {
		s.add(t, fmt.Sprint("Tale ", i), strings.Repeat("Rain on rain. ", 100+i))
	}
	reply := s.ask(t, understand.Intent{Text: "rain"})

	assert.Equal(t, "“rain” occurs 1,442 times in 7 of your stories: 212 in “Tale 6”, 210 in “Tale 5”, 208 in “Tale 4”, "+
		"206 in “Tale 3”, 204 in “Tale 2” and 402 in 2 others.", reply.Text)
	assert.Len(t, reply.Occurrences.Stories, 7)
	assert.Len(t, reply.Citations, 500)
	assert.Equal(t, []string{"The list is cut at the first 500 sentences, which hold 1,000 of the 1,442; name a story or a chapter to see the others."}, reply.Notes)
}

func TestNoneIsAnExactAnswerWithAnyNearSpelling(t *testing.T) {
	s := newShelf(t)
	s.add(t, "Hall", "Barrymore came. Barrymore left the grey lanterns.")

	for typed, want := range map[string]string{
		"zebra":        "“zebra” occurs 0 times in your stories.",
		"barymore":     "“barymore” occurs 0 times in your stories. The nearest spelling there is “Barrymore”, which occurs 2 times.",
		"gray lantern": "“gray lantern” occurs 0 times in your stories. The nearest spelling there is “grey lanterns”, which occurs 1 time.",
	} {
		reply := s.ask(t, understand.Intent{Text: typed, Match: understand.MatchExact})
		assert.Equal(t, want, reply.Text)
		assert.Equal(t, story.KindNotFound, reply.Kind)
		assert.Empty(t, reply.Citations)
	}
	assert.Equal(t, story.KindHelp, s.ask(t, understand.Intent{Text: "?!"}).Kind)
}

func TestNothingPastTheLimitIsCountedOrOffered(t *testing.T) {
	s := newShelf(t)
	s.add(t, "Orchard", "A fire was lit.", "Zebedee lit the fires.")
	told := s.ask(t, understand.Intent{Text: "fire"})
	require.Equal(t, 2, told.Occurrences.Total)
	require.Contains(t, s.ask(t, understand.Intent{Text: "Zebedie"}).Text, "Zebedee")

	require.NoError(t, s.SetSpoilerLimit(t.Context(), "Orchard", story.LimitChoice{Chapter: 1}))
	for typed, want := range map[string]int{"fire": 1, "Zebedie": 0} {
		reply := s.ask(t, understand.Intent{Text: typed})
		encoded, err := json.Marshal(reply)
		require.NoError(t, err)
		assert.NotRegexp(t, "Zebedee|fires", string(encoded))
		assert.Equal(t, want, reply.Occurrences.Total)
	}
}

func TestIrregularFormsAreCountedAndDoubtfulOnesAreNamed(t *testing.T) {
	s := newShelf(t)
	s.add(t, "Words", "She ran and runs. A leaf fell. She leaves. It bore fruit.")
	assert.NotContains(t, s.ask(t, understand.Intent{Text: "bear"}).Text, "bore")

	ran := s.ask(t, understand.Intent{Text: "run"})
	assert.Equal(t, "“run” occurs 2 times in 1 of your stories, “Words”. That counts “ran” (1) and “runs” (1).", ran.Text)
	assert.Empty(t, ran.Notes)
	assert.Contains(t, strings.Join(s.ask(t, understand.Intent{Text: "leaf"}).Notes, " "), "“leaves” (1) may be of another word")
	assert.Empty(t, s.ask(t, understand.Intent{Text: "leaf", Match: understand.MatchExact}).Notes)
}
