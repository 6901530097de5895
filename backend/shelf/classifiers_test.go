package shelf_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// applyAsPreviewed checks that the tags which change are just those that were shown.
func applyAsPreviewed(t *testing.T, s *shelf.Shelf) story.Preview {
	t.Helper()
	tags := func() map[string]string {
		all, err := s.Desk.List(t.Context(), story.Scope{})
		require.NoError(t, err)
		shown := map[string]string{}
		for _, listed := range all {
			shown[listed.ID] = fmt.Sprint(strings.Join(listed.Genres, ", "), listed.GenreUnsure)
		}
		return shown
	}
	teaching, err := s.Teacher.Teaching(t.Context())
	require.NoError(t, err)
	want := tags()
	for _, change := range slices.Concat(teaching.Changes, teaching.UnsureChanges) {
		assert.Equal(t, want[change.StoryID], fmt.Sprint(change.From, change.FromUnsure))
		want[change.StoryID] = fmt.Sprint(change.To, change.ToUnsure)
	}
	require.NoError(t, s.Teacher.ApplyProposal(t.Context(), teaching.Seal))
	assert.Equal(t, want, tags())
	return teaching.Preview
}

func TestApplyingAProposalDoesWhatItsPreviewShowedOrNothing(t *testing.T) {
	ctx, s := t.Context(), openWithSamples(t, testenv.Models(t))
	teach := func(lesson story.Lesson) story.Teaching {
		teaching, err := s.Teacher.Teach(ctx, lesson, ignore)
		require.NoError(t, err)
		return teaching
	}
	require.NoError(t, s.Library.PauseQueue(ctx))
	teach(story.Lesson{})
	assert.Len(t, applyAsPreviewed(t, s).Changes, 6, "stories that the queue held back")

	all, err := s.Desk.List(ctx, story.Scope{})
	require.NoError(t, err)
	_, err = s.Desk.Tag(ctx, []string{all[0].ID}, []string{"horror"})
	require.NoError(t, err)
	teach(story.Lesson{Add: &story.NewGenre{Name: "mine", Description: "What I like.", Stories: []string{all[0].ID, all[1].ID}}})
	assert.Equal(t, "horror, mine", applyAsPreviewed(t, s).Changes[0].To, "stories that were named for a genre")

	var unsure int
	for _, name := range []string{"fantasy", "horror", "romance", "mystery", "thriller", "adventure", "western"} {
		teach(story.Lesson{Remove: name})
		unsure += len(applyAsPreviewed(t, s).UnsureChanges)
	}
	assert.Positive(t, unsure, "tags that only gain or lose their doubt")

	shown := teach(story.Lesson{})
	require.Empty(t, shown.Changes)
	require.NoError(t, s.Teacher.UseClassifier(ctx, 0))
	require.NoError(t, s.Teacher.Retag(ctx, ignore))
	require.ErrorContains(t, s.Teacher.ApplyProposal(ctx, shown.Seal), "nothing was applied")
	assert.NotEmpty(t, applyAsPreviewed(t, s).Changes, "a proposal that was built on another version")
}
