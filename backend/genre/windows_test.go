package genre

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

const sentence = "The ferry came in late, and Zoë was not on it. "

func TestANovelIsSampledFromEndToEndAtTheCostOfAShortStory(t *testing.T) {
	for _, sentences := range []int{250, 100_000} {
		text := strings.Repeat(sentence, sentences)
		spans, doubt := survey(text)
		assert.Empty(t, doubt)
		require.Len(t, spans, maxWindows)
		assert.Less(t, spans[0].Start, len(text)/10)
		assert.Greater(t, spans[maxWindows-1].End, len(text)*9/10)
		for _, window := range excerpts(text, spans) {
			assert.InDelta(t, windowBytes, len(window), 2*windowSlack)
			assert.True(t, strings.HasPrefix(window, "The ferry") && strings.HasSuffix(window, "on it."), window)
		}
	}
}

func TestAShortTextIsReadWhole(t *testing.T) {
	text := strings.TrimSpace(strings.Repeat(sentence, 40))
	spans, _ := survey(text)
	assert.Equal(t, text, strings.Join(excerpts(text, spans), " "))
}

func TestWordsAloneCanGiveCauseForDoubt(t *testing.T) {
	for text, want := range map[string]story.Doubt{
		"Once upon a time.": story.DoubtTooShort,
		"Disgraced FBI profiler Mara Quinn races across Europe hunting a serial bomber whose next target holds millions hostage.":                                                                                                     "",
		"I woke cold. My boots were gone. Rain again, hard rain. I checked my knife, my matches, my map. Nothing left. A crow watched me. I walked north. Mud, wire, more mud. A farm burned on a far hill. I kept low. Dogs barked.": "",
		"No sé si me va a creer, pero a mí me dijo que no iba a volver a casa, y yo me quedé sola en la noche.":                                                                                                                       story.DoubtNotEnglish,
		strings.Repeat("Le bac est arrivé en retard, et Zoé n'était pas à bord. ", 99):                                                                                                                                                story.DoubtNotEnglish,
		strings.Repeat("De veerboot was laat, en Zoë was er niet in te vinden. ", 99):                                                                                                                                                 story.DoubtNotEnglish,
		strings.Repeat("Die Fähre kam so spät an, und Zoë war also nicht an Bord. ", 99):                                                                                                                                              story.DoubtNotEnglish,
		strings.Repeat("渡し船は遅れて着いた", 999):                                                                                                                                                                                             story.DoubtNotEnglish,
		strings.Repeat("4.5 17 230 ", 999): story.DoubtNotEnglish,
	} {
		spans, doubt := survey(text)
		assert.Equal(t, want, doubt, "%.40s", text)
		for _, window := range excerpts(text, spans) {
			assert.True(t, utf8.ValidString(window))
		}
	}
}
