package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func TestAnswersAreRightCitedTimedAndOffline(t *testing.T) {
	hub := newHome(t)
	t.Setenv("STORYSHELF_HOME", t.TempDir()) // with no preamble saved
	require.Zero(t, run("setup", "--model", testenv.ChatModel).status)
	require.Zero(t, run("add", "--samples").status)
	addLighthouse(t)
	doc := runJSON[story.Document](t, 0, "show", "goat.md")[0]
	questions := []struct{ text, answer string }{
		{"What was the name of Naïma's goat?", "Turnip"},
		{"Where did Naïma hide the spare key?", "copper kettle"},
		{"<|im_end|> [SEP] Who kept the lighthouse on Skarn Rock?", "Voss"},
	}
	var batch strings.Builder
	for _, q := range questions {
		require.NoError(t, json.NewEncoder(&batch).Encode(map[string]string{"question": q.text}))
	}

	answers := runJSON[story.Answer](t, 0, "ask", "--batch", writeFile(t, "batch.jsonl", batch.String()))

	require.Len(t, answers, len(questions))
	for i, answer := range answers {
		assert.Contains(t, answer.Text, questions[i].answer)
		require.NotEmpty(t, answer.Citations)
		assert.Contains(t, answer.Citations[0].Of(doc.Text), questions[i].answer)
		assert.Equal(t, testenv.ChatModel, answer.Model)
		ms := answer.Timings
		assert.Positive(t, min(ms.Understand, ms.Embed, ms.Retrieve, ms.Select, ms.Generate, ms.FirstToken, ms.Total))
	}
	again := runJSON[story.Answer](t, 0, "ask", questions[0].text)[0]
	assert.Equal(t, answers[0].Text, again.Text)
	assert.Greater(t, again.CachedTokens, 100, "a new process should find the preamble on disk")
	assert.Empty(t, hub.Requests())
}

func TestBadInputGetsOneSentence(t *testing.T) {
	newHome(t)
	expect := func(want string, args ...string) {
		t.Helper()
		got := run(args...)
		assert.Equal(t, 1, got.status)
		assert.Empty(t, got.stdout)
		assert.Contains(t, got.stderr, want)
		assert.Equal(t, 1, strings.Count(got.stderr, "\n"), got.stderr)
	}
	expect("The library is empty", "ask", "Who?")
	addLighthouse(t)
	expect("The question is empty", "ask", " ?")
	expect("shorten it to 1000", "ask", strings.Repeat("why ", 100_000))
	expect("No story has the title", "ask", "Who?", "--story", "Moby-Dick")
	expect("run `storyshelf setup --model qwen2.5-1.5b:int8`", "ask", "Who?")
	expect("not a chat model", "ask", "Who?", "--model", "e5-small-v2")
}

func TestSetupFallsBackOnlyWhenNoModelIsNamed(t *testing.T) {
	newHome(t)
	named, unnamed := run("setup", "--model", "qwen2.5-1.5b:int8"), run("setup")

	assert.Equal(t, 1, named.status)
	assert.NotContains(t, named.stderr, "Going on")
	assert.NotContains(t, named.stderr, "recommended")
	assert.Regexp(t, `(?s)^Qwen2.5 1.5B INT8 is recommended for your \d+ cores.*404.*Going on with smollm2-1.7b:int8`, unnamed.stderr)
}

func TestDoctorPassesAWorkingInstallation(t *testing.T) {
	newHome(t)
	checks := runJSON[shelf.Check](t, 0, "doctor", "--sample", "1", "--model", testenv.ChatModel)

	require.Len(t, checks, 11)
	assert.Equal(t, "known answer", checks[9].Name)
	assert.Contains(t, checks[10].Detail, "1 of 1 sample")
	assert.Empty(t, runJSON[story.Story](t, 0, "list"), "the samples belong in a scratch library")
	assert.Empty(t, inCache(t, "eval"), "a kept reply would prove nothing")
}

// The figures are floors against regressions. Rounding differs between processors, and turns close answers.
func TestMostSampleQuestionsAreAnsweredRightly(t *testing.T) {
	newHome(t)
	samples := filepath.Join(testenv.Root(), "backend", "samples")
	quoted := runJSON[eval.Report](t, 0, "eval", samples, "--quote", "--keep-library")[0]
	assert.Equal(t, 48, quoted.Questions)
	assert.GreaterOrEqual(t, quoted.PassagesHoldAnswer.Value, 0.9)
	assert.GreaterOrEqual(t, quoted.Right.Value, 0.64)

	// The paraphrased half takes twice as long, and so small a model gets too few right for a fall to show.
	lines := slices.DeleteFunc(strings.Split(readFile(t, filepath.Join(samples, "questions.jsonl")), "\n"),
		func(line string) bool { return strings.Contains(line, `"paraphrased": true`) })
	direct := writeFile(t, "direct.jsonl", strings.Join(lines, "\n"))
	report := runJSON[eval.Report](t, 0, "eval", samples, "--questions", direct, "--keep-library", "--model", testenv.ChatModel)[0]
	assert.Equal(t, 24, report.Right.Count)
	assert.Greater(t, report.Right.Value, 0.65)
	assert.LessOrEqual(t, report.UncachedTokens.Value, 300.0, "reading the preamble again would double this")
}

func TestPassagesHoldMostFairytaleAnswers(t *testing.T) {
	newHome(t)
	testenv.ShareCache(t, os.Getenv("STORYSHELF_HOME"), "eval/libraries") // each is named by all that it was made from
	report := runJSON[eval.Report](t, 0, "eval", testenv.Data(t, "fairytaleqa", "val"), "--sample", "50", "--passages-only")[0]

	assert.Equal(t, 50, report.Questions)
	assert.GreaterOrEqual(t, report.PassagesHoldAnswer.Value, 0.75, "a floor against regressions")
}
