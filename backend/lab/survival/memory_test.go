//go:build linux

package survival

import (
	"fmt"
	"slices"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// usage is what a process held after each question.
type usage struct{ megabytes, files []float64 }

func (u *usage) sample(t *testing.T, p *process.Process) {
	t.Helper()
	memory := ok(p.MemoryInfoEx())(t)
	// What is mapped from files is shared, and the system takes it back at will.
	u.megabytes = append(u.megabytes, float64(memory.RSS-memory.Shared)/1e6)
	u.files = append(u.files, float64(ok(p.NumFDs())(t)))
}

// quarters returns the median of each quarter of a series, which evens out garbage collection.
func quarters(series []float64) (medians []float64) {
	for i := range 4 {
		quarter := slices.Sorted(slices.Values(series[i*len(series)/4 : (i+1)*len(series)/4]))
		medians = append(medians, quarter[len(quarter)/2])
	}
	return medians
}

func TestMemoryStaysFlatOverManyQuestions(t *testing.T) {
	t.Parallel()
	const slack = 16 // megabytes
	// The stories answer these, or they would be refused before the chat model is asked.
	wordings := []string{
		"Where did the keeper hide the spare key? (%d)",
		"Why did Bram weep? (%d)",
		"What woke the ship? (%d)",
		"Which stories are about %d storms?",
	}
	h := newHome(t)
	h.setenv("GOGC", "10") // or else uncollected garbage, which grows to the size of the heap, would look like a leak
	s := h.openSession("--save")
	require.Positive(t, s.ask(question).PromptTokens)
	processes := map[string]*process.Process{"app": s.app(), "worker": s.worker()}
	usages := map[string]*usage{"app": {}, "worker": {}}
	written := 0
	for i := range *questions {
		if s.ask(fmt.Sprintf(wordings[i%len(wordings)], i+2)).OutputTokens > 0 {
			written++
		}
		for name, p := range processes {
			usages[name].sample(t, p)
		}
	}

	t.Logf("the chat model wrote %d of %d answers", written, *questions)
	assert.Greater(t, written, *questions/2)
	for name, u := range usages {
		megabytes, files := quarters(u.megabytes), quarters(u.files)
		t.Logf("%s, by quarter: %.1f MB, %.0f open files", name, megabytes, files)
		// The first quarter fills the caches.
		assert.Less(t, megabytes[3], megabytes[1]+slack, name)
		assert.LessOrEqual(t, files[3], files[1], name)
	}
}
