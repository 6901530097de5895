package library

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestAPersonsTagOutlivesPredictionsAndEdits(t *testing.T) {
	ctx, library := t.Context(), open(t, newPath(t))
	predict := func(doc story.Document, genre string) story.Story {
		require.NoError(t, library.SaveReading(ctx, doc, "encoder", story.Reading{Vectors: [][]float32{{1, 0}, {0, 1}}}))
		require.NoError(t, library.SavePredictions(ctx, "head", "encoder", []story.Prediction{{StoryID: "a", Genre: genre, Unsure: true}}))
		stories, err := library.Stories(ctx)
		require.NoError(t, err)
		return stories[0]
	}
	first, edited := document("a", "It rained."), document("a", "It snowed.")
	save(t, library, first)
	assert.Equal(t, story.TagPredicted, predict(first, "noir").GenreSource)

	require.NoError(t, library.SetTags(ctx, []string{"a"}, []string{"farce", "epic"}))
	save(t, library, edited)
	predict(first, "stale")
	waiting, _, err := library.Untagged(ctx, nil, "head", 10)
	require.NoError(t, err)
	assert.Len(t, waiting, 1, "a verdict on the old text does not count")

	tagged := predict(edited, "western")
	assert.Equal(t, []string{"farce", "epic"}, tagged.Genres)
	assert.Equal(t, story.TagPerson, tagged.GenreSource)
	assert.False(t, tagged.GenreUnsure)

	require.NoError(t, library.SetTags(ctx, []string{"a"}, nil))
	assert.Equal(t, []string{"western"}, predict(edited, "western").Genres)
}

func TestClassifiersAreProposedAppliedAndGoneBackThrough(t *testing.T) {
	ctx, library := t.Context(), open(t, newPath(t))
	expect := func(err error, want story.Versions) {
		t.Helper()
		require.NoError(t, err)
		got, err := library.ClassifierVersions(ctx)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	expect(library.ResetClassifier(ctx), story.Versions{})
	expect(library.ProposeClassifier(ctx, "a", []byte("A")), story.Versions{Proposed: "a"})
	expect(library.ProposeClassifier(ctx, "b", []byte("B")), story.Versions{Proposed: "b"})
	expect(library.ApplyClassifier(ctx), story.Versions{Current: "b", CanUndo: true})
	expect(library.ResetClassifier(ctx), story.Versions{CanUndo: true})
	expect(library.UndoClassifier(ctx), story.Versions{Current: "b", CanUndo: true})
	data, err := library.Classifier(ctx, "b")
	require.NoError(t, err)
	assert.Equal(t, "B", string(data))
	expect(library.UndoClassifier(ctx), story.Versions{})

	for i := range keptClassifiers + 2 {
		require.NoError(t, library.ProposeClassifier(ctx, fmt.Sprint(i), nil))
		require.NoError(t, library.ApplyClassifier(ctx))
	}
	for range keptClassifiers - 2 {
		require.NoError(t, library.UndoClassifier(ctx))
	}
	expect(library.UndoClassifier(ctx), story.Versions{Current: "2", CanUndo: true})
	expect(library.UndoClassifier(ctx), story.Versions{})
}
