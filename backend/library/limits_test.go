package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestALimitHoldsForTheDraftsOnOfferAndNeverWidensTheirs(t *testing.T) {
	library, ctx := open(t, newPath(t)), t.Context()
	const spring, summer, autumn = "Ada came up the lane in spring.\n", "Bram went down to the sea.\n", "It was Cleo who took the pears.\n"
	save(t, library, document("first", spring, summer, autumn))
	save(t, library, document("other", spring, summer, "Nobody took any pears at all.\n"))
	for id, opening := range map[string]string{"second": "Snow lay on the bare branches.\n", "third": "Rain fell all through the winter.\n"} {
		draft := document(id, opening, spring, summer, autumn)
		draft.DraftOf = "first"
		save(t, library, draft)
	}

	for _, step := range []struct {
		id      string
		chapter int
		want    []int // of first, second, third and other
	}{
		{"first", 2, []int{2, 3, 3, 0}},
		{"second", 2, []int{1, 2, 2, 0}},
		{"second", 3, []int{1, 3, 2, 0}},
		{"second", 0, []int{1, 0, 2, 0}},
	} {
		require.NoError(t, library.SetSpoilerLimit(ctx, step.id, story.LimitChoice{Chapter: step.chapter}))
		stories, err := library.StoriesByID(ctx, []string{"first", "second", "third", "other"})
		require.NoError(t, err)
		var got []int
		for _, s := range stories {
			got = append(got, s.SpoilerLimit)
		}
		assert.Equal(t, step.want, got, step)
	}
}
