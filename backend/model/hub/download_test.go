package hub

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/hub/hubtest"
	"storyshelf/backend/story"
	"storyshelf/models"
)

func TestAReadyMadeModelArrivesInOneRedirectedRequest(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.store.converters = Preparers{}
	f.mustInstall()
	assert.Equal(t, filepath.Join(f.store.dir, "qwen2.5-1.5b", "int8.gguf"), f.path())
	assert.Equal(t, []hubtest.Request{{Method: http.MethodGet, File: "qwen2.5-1.5b-instruct-q8_0.gguf"}}, f.hub.Requests())
}

func TestAnEarlierDownloadIsUsedAsFarAsItCanBe(t *testing.T) {
	start := func(whole []byte) []byte { return whole[:5000] }
	for name, test := range map[string]struct {
		left   func(whole []byte) []byte
		fault  hubtest.Fault
		ranges []string
	}{
		"a good start":      {left: start, ranges: []string{"bytes=5000-"}},
		"the whole file":    {left: func(whole []byte) []byte { return whole }},
		"a corrupt start":   {left: func([]byte) []byte { return make([]byte, 5000) }, ranges: []string{"bytes=5000-", ""}},
		"a corrupt whole":   {left: func([]byte) []byte { return make([]byte, fileBytes) }, ranges: []string{""}},
		"too long a file":   {left: func(whole []byte) []byte { return append(whole, 0) }, ranges: []string{""}},
		"the range ignored": {left: start, fault: hubtest.Fault{IgnoreRange: true}, ranges: []string{"bytes=5000-"}},
		"the range refused": {left: start, fault: hubtest.Fault{Status: http.StatusRequestedRangeNotSatisfiable}, ranges: []string{"bytes=5000-", ""}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, models.DefaultChat)
			f.leavePartial(test.left(f.weights()))
			f.hub.Fail(test.fault)
			f.mustInstall()
			assert.Equal(t, test.ranges, f.ranges())
		})
	}
}

func TestALineThatKeepsDroppingStillGetsThere(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.hub.Fail(slices.Repeat([]hubtest.Fault{{DropAfter: 10_000}}, 15)...)
	f.mustInstall()
	require.Len(t, f.ranges(), 16)
	assert.Equal(t, "bytes=150000-", f.ranges()[15])
}

func TestADownloadThatGetsNoFurtherIsGivenUpAndKept(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.hub.Fail(slices.Repeat([]hubtest.Fault{{DropAfter: 10_000, IgnoreRange: true}}, 1+int(f.store.patience.tries))...)
	assert.Contains(t, f.mustFail(story.CodeNetwork), "keeps breaking off")
	f.mustInstall()
	assert.Equal(t, "bytes=10000-", f.ranges()[len(f.ranges())-1])
}

func TestAStalledDownloadIsResumed(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.store.patience.stall = 300 * time.Millisecond
	f.hub.Fail(hubtest.Fault{StallAfter: 10_000})
	f.mustInstall()
	assert.Contains(t, f.ranges(), "bytes=10000-")
}

func TestAWrongDigestInstallsNothingAndKeepsNothing(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.hub.Fail(hubtest.Fault{Corrupt: true})
	assert.Contains(t, f.mustFail(story.CodeNetwork), "damaged")
	f.mustInstall()
	assert.Equal(t, []string{"", ""}, f.ranges())
}

func TestSomeOtherPageDoesNotCostWhatWasDownloaded(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.leavePartial(f.weights()[:5000])
	f.hub.Fail(hubtest.Fault{Status: http.StatusOK})
	assert.Contains(t, f.mustFail(story.CodeNetwork), "another file")
	f.mustInstall()
	assert.Equal(t, []string{"bytes=5000-", "bytes=5000-"}, f.ranges())
}

func TestACanceledDownloadGoesOnWhereItStopped(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.hub.Fail(hubtest.Fault{StallAfter: 10_000})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := make(chan error, 1)
	go func() { done <- f.store.Install(ctx, f.model, nil) }()
	waitForSize(t, f.partialPath(), 10_000)
	cancel()

	assert.True(t, story.Is(<-done, story.CodeCanceled))
	assert.False(t, f.store.Installed(f.model))
	f.mustInstall()
	assert.Equal(t, []string{"", "bytes=10000-"}, f.ranges())
}

func waitForSize(t *testing.T, path string, size int64) {
	t.Helper()
	require.Eventually(t, func() bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() == size
	}, time.Minute, time.Millisecond)
}
