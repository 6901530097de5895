package cli_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/story"
	"storyshelf/models"
)

func listedModel(t *testing.T, id string) story.Model {
	t.Helper()
	all := runJSON[story.Model](t, 0, "models", "list")
	at := slices.IndexFunc(all, func(m story.Model) bool { return m.ID == id })
	require.GreaterOrEqual(t, at, 0, id)
	return all[at]
}

func TestAModelOfOnesOwnIsAddedUsedAndRemoved(t *testing.T) {
	newHome(t)
	folder := testenv.OwnModels(t)
	t.Setenv("STORYSHELF_MODELS", folder)
	addLighthouse(t)
	require.Zero(t, run("models", "use", testenv.ChatModel).status)

	require.Zero(t, run("models", "add", tinymodel.Llama(t), "--name", "Tiny Llama", "--precision", "INT4").status)
	gguf := filepath.Join(t.TempDir(), "My Model.GGUF")
	require.NoError(t, os.Link(filepath.Join(folder, "tiny-llama", "int4.gguf"), gguf))
	own := runJSON[story.Model](t, 0, "models", "add", gguf)[0]
	require.Equal(t, "my-model:int4", own.ID)
	assert.Contains(t, run("models", "add", gguf).stderr, "already")

	assert.Regexp(t, "so SmolLM2 360M INT8 is back in use. My Model failed a simple test.*config set model_check off", run("models", "use", own.ID).stderr)
	assert.Contains(t, run("ask", "--model", own.ID, "Who kept the lighthouse?").stderr, "My Model failed a simple test")
	require.Zero(t, run("config", "set", "model_check", "off").status)
	require.Zero(t, run("models", "use", own.ID).status)
	assert.Regexp(t, "FAILED +known answer", run("doctor").stdout)
	assert.Equal(t, own.ID, runJSON[story.Answer](t, 0, "ask", "Who kept the lighthouse?")[0].Model)
	assert.NotNil(t, listedModel(t, own.ID).Speed)

	removal := run("models", "remove", own.ID, "tiny-llama:int4")
	assert.Equal(t, 1, removal.status)
	assert.Contains(t, removal.stderr, "My Model is in use")
	assert.Contains(t, removal.stdout, "Removed tiny-llama:int4, which frees")
	assert.NotContains(t, run("models").stdout, "tiny-llama")
	assert.FileExists(t, gguf)
}

func TestWhatIsNoModelIsRefusedWithTheCause(t *testing.T) {
	newHome(t)
	t.Setenv("STORYSHELF_MODELS", t.TempDir())
	for want, args := range map[string][]string{
		"cannot be opened":                    {"add", "nowhere.gguf"},
		"is not a whole GGUF":                 {"add", writeFile(t, "story.gguf", lighthouse)},
		"big-00002-of-00003.gguf is one part": {"add", writeFile(t, "big-00002-of-00003.gguf", "GGUF")},
		"holds no whole model":                {"add", t.TempDir()},
		"int4":                                {"add", tinymodel.Qwen2(t), "--precision", "int3"},
		"cannot name a model":                 {"add", tinymodel.Qwen2(t), "--name", "../.."},
		"setup --model":                       {"use", "qwen2.5-0.5b:int4"},
		"nothing to switch":                   {"use", "ms-marco-minilm-l6-v2"},
		"qwen2.5-1.5b":                        {"use", "qwen2.5-2.5b"},
	} {
		got := run(append([]string{"models"}, args...)...)
		assert.Equal(t, 1, got.status, args)
		assert.Contains(t, got.stderr, want)
	}
}

func TestALicenceIsShownBeforeItsModelIsPulled(t *testing.T) {
	newHome(t)
	t.Setenv("STORYSHELF_MODELS", t.TempDir())
	assert.Regexp(t, `^Setting up Qwen2.5 3B.*Qwen Research`, run("models", "pull", "qwen2.5-3b:int4").stderr)

	large, small := listedModel(t, "qwen2.5-3b:int8"), listedModel(t, "qwen2.5-3b:int4")
	assert.Greater(t, small.MemoryBytes, small.DownloadBytes)
	assert.Greater(t, large.MemoryBytes, small.MemoryBytes)
}

func TestAMachineThatIsNeverOnlineIsSetUpFromACopiedFolder(t *testing.T) {
	hub := newHome(t)
	t.Setenv("STORYSHELF_MODELS", "")
	require.Zero(t, run("models", "add", testenv.Models(t)).status)
	addLighthouse(t)
	assert.Contains(t, runJSON[story.Answer](t, 0, "ask", "What was the goat's name?")[0].Text, "Turnip")
	assert.Empty(t, hub.Requests())
}

func TestAnInstallationWithoutTheOptionalModelsAnswersAndSetupAsksForThem(t *testing.T) {
	hub := newHome(t)
	t.Setenv("STORYSHELF_MODELS", testenv.OwnModels(t))
	require.True(t, listedModel(t, models.Reader).Current)
	require.Zero(t, run("models", "remove", models.Reader, models.Checker).status)

	setup := run("setup", "--model", testenv.ChatModel)
	assert.Equal(t, 1, setup.status)
	assert.Regexp(t, `(?s)Setting up TinyRoBERTa reader \(327 MB to download; licence: CC BY 4.0\).*404.*but less well`, setup.stderr)
	assert.Regexp(t, `(?s)Setting up DeBERTa checker \(879 MB to download; licence: MIT\).*404.*makes no guides`, setup.stderr)
	assert.NotEmpty(t, hub.Requests())
	assert.NotContains(t, run("setup").stderr, "Going on", "another chat model would not help")

	addLighthouse(t)
	assert.Contains(t, runJSON[story.Answer](t, 0, "ask", "What was the goat's name?")[0].Text, "Turnip")
	doctor := run("doctor", "--sample", "1")
	assert.Regexp(t, models.Reader+" is missing or damaged.*less well.\n.*"+models.Checker+" is missing or damaged.*no guides", doctor.stderr)
	assert.Regexp(t, "ok +answers", doctor.stdout)
	assert.Equal(t, 1, doctor.status)
}
