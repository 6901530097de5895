package setfit

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/bert"
)

func BenchmarkStep(b *testing.B) {
	model, err := bert.Read(b.Context(), testenv.Models(b, "all-minilm-l6-v2"))
	require.NoError(b, err)
	network := NewNetwork(model, 1)
	var samples []Sample
	for i, word := range strings.Fields("sea salt rope sail") {
		window := network.Read(strings.Repeat("The "+word+" was gone before the morning came to them. ", 10))
		samples = append(samples, Sample{Class: i / 2, Weight: 1, Windows: []State{window, window, window}})
	}
	recipe := Recipe{Steps: 1000, Classes: 2, Windows: 3, Rate: 2e-3, Temperature: 0.1}
	tuner := network.NewTuner(NewAdapter(model.Config, 1, 8, 1), samples, recipe, 1)
	for b.Loop() {
		tuner.Step()
	}
}
