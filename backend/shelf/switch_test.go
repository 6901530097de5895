package shelf_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func addModel(t *testing.T, s *shelf.Shelf, own story.OwnModel) story.Model {
	t.Helper()
	added, err := s.Models.Add(t.Context(), own, ignore)
	require.NoError(t, err)
	require.Len(t, added, 1)
	return added[0]
}

// addTiny adds a model that talks nonsense, and allows that.
func addTiny(t *testing.T, s *shelf.Shelf, name string) story.ModelChoice {
	t.Helper()
	configure(t, s, map[string]string{"model_check": "off"})
	return story.ModelChoice{ID: addModel(t, s, story.OwnModel{Path: tinymodel.Qwen2(t), Name: name}).ID}
}

func TestQuickSwitchesDuringAnAnswerEndInTheLastChoice(t *testing.T) {
	s := openWithSamples(t, testenv.OwnModels(t))
	var choices []story.ModelChoice
	for i := range 5 {
		choices = append(choices, addTiny(t, s, fmt.Sprint("tiny ", i)))
	}

	// Each switch is made once the one before it has begun, which its overtaking another shows.
	outcomes := make(chan error, 1+len(choices))
	use := func(choice story.ModelChoice) { outcomes <- s.Models.Use(t.Context(), choice) }
	answer, err := ask(t.Context(), s, whenReading(sync.OnceFunc(func() {
		go use(choices[0])
		for _, choice := range choices {
			go use(choice)
			assert.True(t, story.Is(<-outcomes, story.CodeCanceled))
		}
	})))
	require.NoError(t, err)
	assert.Equal(t, testenv.ChatModel, answer.Model, "the answer in hand is finished")
	assert.Contains(t, answer.Text, "Greaves")
	require.NoError(t, <-outcomes)

	answer, err = ask(t.Context(), s, ignore)
	require.NoError(t, err)
	assert.Equal(t, "tiny-4:int8", answer.Model)
	assert.Len(t, children(), 1, "the old model's memory has been returned")
	assert.Equal(t, "tiny-4:int8", open(t).Models.Readiness().Chat.ID)
}

func TestAModelThatFailsToLoadGivesWayToTheOldOne(t *testing.T) {
	dir := testenv.OwnModels(t)
	s := openWithSamples(t, dir)
	broken := addTiny(t, s, "broken")
	file, err := os.OpenFile(filepath.Join(dir, "broken", "int8.gguf"), os.O_WRONLY, 0)
	require.NoError(t, err)
	_, err = file.Write(make([]byte, 64))
	require.NoError(t, errors.Join(err, file.Close()))

	err = s.Models.Use(t.Context(), broken)
	require.ErrorContains(t, err, "broken did not load, so SmolLM2 360M")
	require.ErrorContains(t, err, "damaged")
	assert.Len(t, children(), 1, "the old one is loaded again")
	requireAnswers(t, s)

	assert.NoError(t, s.Models.Use(t.Context(), addTiny(t, s, "broken")), "adding it again mends it")
}

func TestAskingAgainWithAnotherModelChangesNeitherTheChoiceNorTheIndex(t *testing.T) {
	s := openWithSamples(t, testenv.OwnModels(t))
	require.NoError(t, s.Index(t.Context(), ignore))
	tiny := addTiny(t, s, "tiny")

	answer, err := s.Asker.Ask(t.Context(), story.Question{Text: "Who owned the bank?", Model: tiny.ID}, ignore)
	require.NoError(t, err)
	assert.Equal(t, tiny.ID, answer.Model)
	require.Nil(t, s.Models.Readiness().Chat.Speed)
	requireAnswers(t, s)
	require.NotNil(t, s.Models.Readiness().Chat.Speed)
	assert.Greater(t, s.Models.Readiness().Chat.Speed.Read, s.Models.Readiness().Chat.Speed.Write)

	require.NoError(t, s.Models.Use(t.Context(), tiny))
	require.NoError(t, s.Index(t.Context(), func(p story.Progress) { t.Errorf("there is work to do: %+v", p) }))
}

func TestAModelThatWillNotFitIsLoadedOnlyOnDemand(t *testing.T) {
	dir := testenv.OwnModels(t)
	s := openWithSamples(t, dir)
	huge := addTiny(t, s, "huge")
	description := filepath.Join(dir, ".added", "huge@int8.json")
	text, err := os.ReadFile(description)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(description, regexp.MustCompile(`"kv\w*": \d+`).ReplaceAll(text, []byte("${0}00000000")), 0o600))

	err = s.Models.Use(t.Context(), huge)
	assert.True(t, story.Is(err, story.CodeTooLarge), err)
	assert.Empty(t, children())
	huge.Force = true
	assert.NoError(t, s.Models.Use(t.Context(), huge))
}

func TestANewEmbedderIsServedByWordsUntilItsIndexIsBuilt(t *testing.T) {
	s := openWithSamples(t, testenv.OwnModels(t))
	require.NoError(t, s.Index(t.Context(), ignore))
	search := func(text string) []story.Passage {
		found, err := s.Asker.Search(t.Context(), story.Question{Text: text})
		require.NoError(t, err)
		return found
	}
	const unwritten = "wyvern" // no story has the word, and one has a dragon
	require.NotEmpty(t, search(unwritten))

	other := addModel(t, s, story.OwnModel{Path: testenv.Models(t, "all-minilm-l6-v2"), Name: "other", QueryPrefix: "a ", Pooling: "CLS"})
	require.Equal(t, story.ModelEmbedder, other.Role)
	require.NoError(t, s.Models.Use(t.Context(), story.ModelChoice{ID: other.ID}))
	assert.Empty(t, search(unwritten))
	assert.Contains(t, search("the bank in Tolliver")[0].Text, "Tolliver")

	require.NoError(t, s.Index(t.Context(), ignore))
	assert.NotEmpty(t, search(unwritten))
}

func TestAModelChosenDuringASetupStaysChosen(t *testing.T) {
	s := openWithSamples(t, testenv.OwnModels(t))
	later, first := addTiny(t, s, "later"), addTiny(t, s, "first")
	choose := sync.OnceFunc(func() { assert.NoError(t, config.Save(s.Machine().SettingsFile, config.KeyModel, later.ID)) })
	require.NoError(t, s.Models.Setup(t.Context(), first.ID, func(story.Progress) { choose() }))
	assert.Equal(t, later.ID, s.Models.Readiness().Chat.ID)
}
