package answer

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

func findings(question string, logOdds float64, unseen ...string) Findings {
	passages := evidence()
	passages[0].Score = 1 / (1 + math.Exp(-logOdds))
	return Findings{Question: question, Place: "“Nets”", Evidence: passages, Unseen: terms.NewSet(unseen), EvenDoubt: 0.001}
}

func TestOnlyAQuestionPlainlyAboutAnotherStorySparesTheModel(t *testing.T) {
	assert.False(t, Question(findings("Who slew the dragon?", -11)).NeedsModel())
	assert.False(t, Question(findings("What did Gretel sell?", -5, "gretel")).NeedsModel())

	assert.True(t, Question(findings("Who purchased the vessel?", -9, "purchased", "vessel")).NeedsModel(), "a paraphrase")
	assert.True(t, Question(findings("What did the Reverend buy?", 0, "reverend")).NeedsModel(), "another name for someone")
}

func TestAGuessIsToldByTheModelsDoubtAndThePassages(t *testing.T) {
	unmeasured := findings("Who bought the boat?", 0)
	unmeasured.EvenDoubt = 0
	for name, c := range map[string]struct {
		found Findings
		reply string
		doubt float64
		want  story.Kind
	}{
		"sure":                       {findings("Who bought the boat?", 0), "A priest", 0.0005, story.KindPassages},
		"as sure, without support":   {findings("Who bought the boat?", 0), "A baker", 0.0005, story.KindNotFound},
		"unsure":                     {findings("Who bought the boat?", 0), "A priest", 0.002, story.KindNotFound},
		"as unsure, of a close text": {findings("Who bought the boat?", 8), "A priest", 0.002, story.KindPassages},
		"an unmeasured model":        {unmeasured, "A priest", 0.2, story.KindPassages},
		"a feeling":                  {findings("How did Mara feel?", 0), "Sad", 0.02, story.KindPassages},
		"a feeling, far off":         {findings("How did the king feel?", -8), "Sad", 0.02, story.KindNotFound},
	} {
		got := Question(c.found).check(talk.Completion{Text: c.reply, Doubt: c.doubt})
		assert.Equal(t, c.want, got.Kind, name)
	}
}
