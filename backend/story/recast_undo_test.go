package story_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestUndoSparesACorrectionThatALimitWithholds(t *testing.T) {
	made := []story.CastCorrection{{Change: story.CastHide, Name: "Ann", Seen: 10}, {Change: story.CastHide, Name: "Bob", Seen: 90}}

	left, err := story.CastCorrection{Change: story.CastUndo, Seen: 50}.After(made)

	require.NoError(t, err)
	assert.Equal(t, made[1:], left)
}
