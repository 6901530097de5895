package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/library"
	"storyshelf/backend/story"
)

// newHomeWithCast has one story, "Mill", whose second chapter shows that Ada is Quill.
func newHomeWithCast(t *testing.T) {
	t.Helper()
	newHome(t)
	paths, err := config.FindPaths()
	require.NoError(t, err)
	books, err := library.Open(t.Context(), paths.Library())
	require.NoError(t, err)
	defer books.Close()
	doc := story.Document{Story: story.Story{Title: "Mill"}}
	for _, text := range []string{
		"“Hush,” said Ada. Ada was the miller's sister. “Boo,” said Quill. Then Quill left.\n\n",
		"“It was I,” said Ada Quill. “Oh,” said Zanzibar. Then Zanzibar wept.\n",
	} {
		doc.Chapters = append(doc.Chapters, story.Chapter{Span: story.Span{Start: len(doc.Text), End: len(doc.Text + text)}})
		doc.Text += text
	}
	_, _, err = books.Save(t.Context(), doc, nil, nil)
	require.NoError(t, err)
}

func castNames(t *testing.T, args ...string) (names []string) {
	t.Helper()
	for _, p := range runJSON[story.Person](t, 0, append([]string{"characters", "mill"}, args...)...) {
		if !p.Hidden {
			names = append(names, p.Name)
		}
	}
	return names
}

func TestCharactersAreListedAndShownWithinTheLimit(t *testing.T) {
	newHomeWithCast(t)
	assert.Regexp(t, `Ada Quill +5 +█▂ +Ada, Quill *\nZanzibar +2 +·█`, run("characters", "mill").stdout)
	page := run("characters", "mill", "ada").stdout
	for _, want := range []string{"“Ada was the miller's sister.” (Chapter 1)", "1 █▂ 2", "Zanzibar (1 scene)"} {
		assert.Contains(t, page, want)
	}
	assert.Equal(t, []string{"Ada", "Quill"}, castNames(t, "--until-chapter", "1"))

	require.Zero(t, run("spoilers", "mill", "--until-chapter", "1").status)
	assert.Equal(t, []string{"Ada", "Quill"}, castNames(t))
	assert.Contains(t, run("characters", "mill", "Zanzibar", "--hide").stderr, "No character goes by")
	assert.Equal(t, []string{"Ada Quill", "Zanzibar"}, castNames(t, "--allow-spoilers"))
}

func TestCharactersAreCorrectedAndPutBack(t *testing.T) {
	newHomeWithCast(t)
	assert.Equal(t, []string{"Ada Quill", "Zanzibar", "Quill"}, castNames(t, "quill", "--split"))
	assert.Equal(t, []string{"Zanzibar", "Ada Quill"}, castNames(t, "Quill", "--merge-into", "Zanzibar"))
	assert.Equal(t, []string{"Zanzibar", "the sister"}, castNames(t, "Ada", "--rename", "the sister"))
	assert.Contains(t, run("characters", "mill", "the sister", "--hide").stdout, "Hidden: the sister")
	assert.Equal(t, []string{"Zanzibar", "the sister"}, castNames(t, "Ada", "--show"))
	assert.Equal(t, []string{"Zanzibar"}, castNames(t, "--undo"))
	assert.Equal(t, []string{"Zanzibar", "Quill"}, castNames(t, "Zanzibar", "--undo"))
	assert.Equal(t, []string{"Ada Quill", "Zanzibar"}, castNames(t, "--reset"))

	for _, wrong := range [][]string{{"--hide"}, {"Ada", "--reset"}, {"Ada", "--hide", "--split"}, {"--until-chapter", "0"}, {"Ada", "Quill"}} {
		assert.Equal(t, 2, run(append([]string{"characters", "mill"}, wrong...)...).status, wrong)
	}
	for _, refused := range [][]string{{"--undo"}, {"Ada", "--undo"}, {"Bram"}, {"Ada", "--rename", ""}, {"Zanzibar", "--split"}} {
		assert.Equal(t, 1, run(append([]string{"characters", "mill"}, refused...)...).status, refused)
	}
}

func TestACorrectionIsWithheldBeforeThePlaceWhereItWasMade(t *testing.T) {
	newHomeWithCast(t)
	castNames(t, "Quill", "--split")
	castNames(t, "Quill", "--merge-into", "Ada")
	castNames(t, "Ada", "--rename", "the culprit")
	assert.Equal(t, []string{"the culprit", "Zanzibar"}, castNames(t))
	assert.Equal(t, []string{"Ada", "Quill"}, castNames(t, "--until-chapter", "1"))

	require.Zero(t, run("spoilers", "mill", "--until-chapter", "1").status)
	assert.Equal(t, []string{"Ada"}, castNames(t, "Quill", "--merge-into", "Ada"))
}
