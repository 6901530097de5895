package genre

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
	"storyshelf/models"
)

func builtIn(t *testing.T) *Classifier {
	t.Helper()
	c, err := Unmarshal(models.GenreClassifier())
	require.NoError(t, err)
	return c
}

// rows returns count different examples of each genre.
func rows(count int, genres ...string) []story.LabelledText {
	var all []story.LabelledText
	for _, genre := range genres {
		for i := range count {
			all = append(all, story.LabelledText{Genre: genre, Text: fmt.Sprint(genre, i)})
		}
	}
	return all
}

func planWith(t *testing.T, lesson story.Lesson, file []story.LabelledText) (*Classifier, error) {
	t.Helper()
	if file != nil {
		lesson.Files = []string{"mine.csv"}
	}
	base := builtIn(t)
	return Trainer{
		BuiltIn:  func() (*Classifier, error) { return base, nil },
		ReadRows: func(string) ([]story.LabelledText, error) { return file, nil },
	}.plan(base, lesson, nil)
}

func TestTheBuiltInClassifierIsTunedSmallAndHoldsNoText(t *testing.T) {
	c := builtIn(t)
	assert.Equal(t, []string{
		"adventure", "children's", "fantasy", "historical", "horror", "humour",
		"literary fiction", "mystery", "romance", "science fiction", "thriller", "western",
	}, c.Genres)
	assert.Equal(t, tunedLayers, c.Adapter.Layers)
	assert.Less(t, len(models.GenreClassifier()), 5_000_000)
	assert.False(t, slices.ContainsFunc(c.Examples, func(e example) bool { return len(e.Windows) > 0 }))

	again, err := c.Marshal()
	require.NoError(t, err)
	assert.Equal(t, c.ID, digest(again), "a stored classifier is named by its bytes")
}

func TestADamagedClassifierIsAnErrorAndNoCrash(t *testing.T) {
	whole := models.GenreClassifier()
	for _, length := range []int{0, 7, 100, len(whole) / 2, len(whole) - 1} {
		_, err := Unmarshal(whole[:length:length])
		assert.ErrorContains(t, err, "damaged")
	}
}

func TestAFilesGenresReplaceTheOthersUnlessTheyAreKept(t *testing.T) {
	file := slices.Concat(rows(2, "Noir"), rows(1, " NOIR "), rows(3, "Western"))
	c, err := planWith(t, story.Lesson{}, file)
	require.NoError(t, err)
	assert.Equal(t, []string{"noir", "western"}, c.Genres)

	c, err = planWith(t, story.Lesson{KeepGenres: true}, slices.Concat(rows(3, "noir"), rows(1, "western")))
	require.NoError(t, err)
	assert.Len(t, c.Genres, len(builtIn(t).Genres)+1)
}

func TestABadLessonIsRefusedWithTheReason(t *testing.T) {
	for reason, bad := range map[string]struct {
		lesson story.Lesson
		file   []story.LabelledText
	}{
		"the one genre “noir”":     {file: slices.Concat(rows(5, "noir"), rows(5, "Noir"))},
		"“farce” has 2":            {file: slices.Concat(rows(3, "noir"), rows(2, "farce"), rows(2, "farce"))},
		"columns are not swapped":  {file: rows(3, "noir", strings.Repeat("long ", 20))},
		"over the limit":           {file: rows(maxFileExamples, "noir", "farce")},
		"already a genre":          {lesson: story.Lesson{Add: &story.NewGenre{Name: "Horror", Description: "Frights."}}},
		"Describe “noir”":          {lesson: story.Lesson{Add: &story.NewGenre{Name: "noir", Description: " "}}},
		"no genre called “noir”":   {lesson: story.Lesson{Remove: "noir"}},
		"needs a file of examples": {lesson: story.Lesson{FromScratch: true}},
	} {
		_, err := planWith(t, bad.lesson, bad.file)
		assert.ErrorContains(t, err, reason)
	}
}

func TestABuiltInGenreThatReturnsBringsItsExamples(t *testing.T) {
	without, err := planWith(t, story.Lesson{}, rows(3, "sea", "farm"))
	require.NoError(t, err)
	trainer := Trainer{BuiltIn: func() (*Classifier, error) { return builtIn(t), nil }}
	again, err := trainer.plan(without, story.Lesson{Add: &story.NewGenre{Name: "Horror", Description: "Frights."}}, nil)
	require.NoError(t, err)
	assert.Contains(t, again.Describe().Genres, story.GenreInfo{Name: "horror", Yours: 1, BuiltIn: builtIn(t).Describe().Genres[4].BuiltIn})
}
