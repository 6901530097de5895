//go:build linux

package survival

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

// The tests of package llm, which has less patience there, add a stall in mid-answer, a slow worker and a sleep.
func TestAStalledWorkerIsReplacedAndNeverOutlivesTheApp(t *testing.T) {
	t.Parallel()
	s := newHome(t).openSession()
	want, stalled := s.ask(question), s.worker()
	require.NoError(t, stalled.Suspend())

	assert.Equal(t, want.Text, s.ask(question).Text)
	fresh := s.worker()
	assert.NotEqual(t, stalled.Pid, fresh.Pid)

	require.NoError(t, fresh.Suspend())
	s.send(question)
	require.NoError(t, s.app().Terminate())
	assert.Equal(t, story.CodeCanceled, s.receive().Code)
	s.close()
	assert.NoDirExists(t, fmt.Sprint("/proc/", fresh.Pid))
}
