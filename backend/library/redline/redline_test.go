package redline

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func marked(change story.Change) (text string) {
	for _, run := range change.Runs {
		text += map[story.Fate]string{story.FateSame: run.Text, story.FateRemoved: "[-" + run.Text + "]", story.FateAdded: "[+" + run.Text + "]"}[run.Fate]
	}
	return text
}

func TestChangesAreMarkedByWholeWords(t *testing.T) {
	for _, c := range [][3]string{
		{"The red fox ran home.", "The grey fox ran home.", "The [-red ][+grey ]fox ran home."},
		{"Naïma rowed.", "Naïma rowed.\n\nIt snowed.", "Naïma rowed.\n\n[+It snowed.]"},
		{"She rowed. It snowed.", "She rowed.", "She rowed. [-It snowed.]"},
	} {
		changes := Between(c[0], story.Document{Text: c[1]}).Changes
		require.Len(t, changes, 1)
		assert.Equal(t, c[2], marked(changes[0]))
	}
	assert.Empty(t, Between("A fox ran.", story.Document{Text: "A fox\n\nran."}).Changes)
}

func TestTheRunsHoldEveryWordOfBothTexts(t *testing.T) {
	texts := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a ", "fox ", "é ", "ran.\n\n", "hid.\n\n"}), 0, 60), func(words []string) string {
		return strings.TrimSpace(strings.Join(words, ""))
	})
	rapid.Check(t, func(t *rapid.T) {
		before, after := texts.Draw(t, "before"), texts.Draw(t, "after")
		var old, now string
		for _, run := range runs(before, after) {
			if run.Fate != story.FateAdded {
				old += run.Text
			}
			if run.Fate != story.FateRemoved {
				now += run.Text
			}
		}
		assert.Equal(t, [][]string{strings.Fields(before), strings.Fields(after)}, [][]string{strings.Fields(old), strings.Fields(now)})
	})
}

func TestWhatDidNotChangeIsFolded(t *testing.T) {
	quiet := strings.Repeat("All was still. ", 100)
	after := story.Document{Text: quiet + "A bell rang.\n\n" + quiet + "A dog howled. " + quiet}
	after.Chapters = []story.Chapter{{Title: "One", Span: story.Span{End: 1514}}, {Title: "Two", Span: story.Span{Start: 1514, End: len(after.Text)}}}

	got := Between(strings.NewReplacer("bell", "gong", "dog", "wolf").Replace(after.Text), after)

	require.Len(t, got.Changes, 2)
	assert.Equal(t, []any{2, 2, "One", "Two"}, []any{got.Removed, got.Added, got.Changes[0].Chapter, got.Changes[1].Chapter})
	for _, change := range got.Changes {
		assert.Less(t, len(marked(change)), 3*contextBytes)
		assert.Greater(t, change.Skipped, 200)
	}
}

func BenchmarkANovel(b *testing.B) {
	read := func(name string) string {
		text, err := os.ReadFile(testenv.Data(b, "novels", name))
		require.NoError(b, err)
		return strings.ReplaceAll(string(text), "\r", "")
	}
	novel := read("war-and-peace.txt")
	for name, edited := range map[string]string{
		"one word":       strings.Replace(novel, "comet", "star", 1),
		"a name":         strings.ReplaceAll(novel, "Pierre", "Peter"),
		"every sentence": strings.ReplaceAll(novel, ".", "!"),
		"another novel":  read("the-hound-of-the-baskervilles.txt"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(Between(novel, story.Document{Text: edited}).Added), "added")
			}
		})
	}
}
