package ahead

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestReadingBeginsAtThePosition(t *testing.T) {
	startsOf := func(told int, plan story.AheadPlan) (starts []int) {
		var sections []story.Passage
		for i := range told {
			sections = append(sections, story.Passage{Chapter: 1 + i/3, Span: story.Span{Start: i, End: i + 1}})
		}
		for _, section := range chosen(sections, plan) {
			starts = append(starts, section.Start)
		}
		return starts
	}

	assert.Equal(t, []int{4, 5, 0, 1, 2, 3}, startsOf(6, story.AheadPlan{Position: 4, Nearby: true}))
	assert.Equal(t, []int{2, 0, 1}, startsOf(3, story.AheadPlan{Position: 10}))
	assert.Equal(t, []int{7, 8, 6}, startsOf(12, story.AheadPlan{Position: 7, Nearby: true}), "only the open chapter of a long story")
	assert.Len(t, startsOf(12, story.AheadPlan{Position: 7}), 12)
}

func TestTheLeastRecentlyUsedMakeRoomButNeverTheOnesInHand(t *testing.T) {
	store, now := Store(t.TempDir()), time.Now()
	for id, hours := range map[string]time.Duration{"old": 3, "recent": 2, "in hand": 0} {
		path := filepath.Join(store.Folder(id), "state")
		require.NoError(t, os.Mkdir(store.Folder(id), 0o700))
		require.NoError(t, os.WriteFile(path, make([]byte, 10), 0o600))
		require.NoError(t, os.Chtimes(path, now, now.Add(-hours*time.Hour)))
	}
	since := now.Add(-time.Minute)

	assert.False(t, store.Shrink(5, since))
	assert.EqualValues(t, 30, store.Bytes(""))
	assert.True(t, store.Shrink(25, since))
	assert.Zero(t, store.Bytes("old"))
	assert.EqualValues(t, 20, store.Bytes(""))
}
