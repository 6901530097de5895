package cli_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func readAhead(t *testing.T, args ...string) story.AheadReport {
	t.Helper()
	return runJSON[story.AheadReport](t, 0, append([]string{"read-ahead", "--model", testenv.ChatModel}, args...)...)[0]
}

func TestAStoryThatWasReadAheadCostsOnlyTheQuestion(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	const companion, key = "What was the name of Naïma's goat?", "Where did Naïma hide the spare key?"

	assert.Equal(t, 1, readAhead(t, "goat.md", "--until-chapter", "1").Sections)
	assert.False(t, ask(t, key).ReadAhead, "nothing past the limit was read")
	limited := ask(t, companion, "--story", "goat.md", "--until-chapter", "1")
	assert.True(t, limited.ReadAhead)
	assert.Contains(t, limited.Text, "Turnip")
	assert.Less(t, limited.PromptTokens-limited.CachedTokens, 35)

	assert.Equal(t, 2, readAhead(t, "goat.md").Ready)
	assert.Zero(t, readAhead(t, "goat.md").Tokens)
	whole := ask(t, key)
	assert.True(t, whole.ReadAhead)
	assert.Contains(t, whole.Citations[0].Text, "copper kettle")
	assert.NotContains(t, ask(t, companion, "--story", "goat.md", "--until-chapter", "1").Trace.Prompt, "kettle")

	require.Zero(t, run("remove", "goat.md").status)
	left, err := os.ReadDir(filepath.Join(os.Getenv("STORYSHELF_HOME"), "cache", "ahead"))
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestReadingAheadKeepsWithinItsBudget(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	require.Zero(t, run("config", "set", "read_ahead_mb", "2").status)

	report := readAhead(t, "goat.md")
	assert.True(t, report.Full)
	assert.Equal(t, 1, report.Ready)
	assert.LessOrEqual(t, report.Bytes, int64(2e6))

	addOrchard(t)
	both := runJSON[story.AheadReport](t, 0, "read-ahead", "goat.md", "pears.md", "--model", testenv.ChatModel)
	assert.Zero(t, both[1].Ready, "a later story does not take an earlier one's room")

	require.Zero(t, run("config", "set", "read_ahead_mb", "0").status)
	assert.Contains(t, run("read-ahead", "goat.md").stderr, "turned off")
}

func TestSpansAreSentOnlyToAnEndpointThatWasSetAndHoldNoWords(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	received := make(chan string, 8)
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		received <- strings.Join([]string{r.URL.Path, r.Header.Get("X-Api-Key"), string(body)}, " ")
	}))
	defer collector.Close()
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.URL)
	const question = "Where did Naïma hide the spare key?"

	answer := ask(t, question)
	assert.Empty(t, received)
	assert.Contains(t, answer.Trace.Prompt, question)
	assert.Positive(t, answer.Trace.Spent(story.StageRead))
	assert.Less(t, answer.Timings.Select, answer.Timings.FirstToken)
	assert.Less(t, answer.Timings.FirstToken, answer.Timings.Total)

	require.Zero(t, run("config", "set", "otlp_endpoint", collector.URL+"/otel").status)
	require.Zero(t, run("config", "set", "otlp_headers", "x-api-key=open%20sesame").status)
	assert.NotContains(t, run("config", "get").stdout, "sesame")
	ask(t, question)
	require.Len(t, received, 1)
	sent := <-received
	assert.True(t, strings.HasPrefix(sent, "/otel/v1/traces open sesame "), sent)
	assert.Contains(t, sent, story.StageRetrieve)
	assert.NotContains(t, sent, "spare key")
	assert.NotContains(t, sent, "kettle")
}

func TestAKeyIsNotKeptForAnotherCollector(t *testing.T) {
	newHome(t)
	for _, setting := range [][]string{{"otlp_headers", "key=1"}, {"otlp_endpoint", "http://one.invalid"}} {
		require.Zero(t, run("config", "set", setting[0], setting[1]).status)
	}
	require.NotEmpty(t, runJSON[story.Setting](t, 0, "config", "get", "otlp_headers")[0].Value)

	require.Zero(t, run("config", "set", "otlp_endpoint", "http://two.invalid").status)
	assert.Empty(t, runJSON[story.Setting](t, 0, "config", "get", "otlp_headers")[0].Value)
}
