package model

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/models"
)

func TestTheFirstRunGetsTheSizeThatTheMachineCarries(t *testing.T) {
	for _, c := range []struct {
		machine
		free, ablest string
	}{
		{machine{2, 8e9}, models.DefaultChat, models.DefaultChat},
		{machine{2, 0}, models.DefaultChat, models.DefaultChat},
		{machine{1, 16e9}, "qwen2.5-0.5b:int8", "qwen2.5-0.5b:int8"},
		{machine{8, 1e9}, "qwen2.5-0.5b:int4", "qwen2.5-0.5b:int4"},
		{machine{8, 3e9}, "qwen2.5-0.5b:int8", "qwen2.5-0.5b:int8"},
		{machine{8, 4e9}, "qwen2.5-1.5b:int4", "qwen2.5-1.5b:int4"},
		{machine{4, 5e9}, models.DefaultChat, "qwen2.5-3b:int4"},
		{machine{4, 8e9}, models.DefaultChat, "qwen2.5-3b:int8"},
		{machine{64, 512e9}, models.DefaultChat, "qwen2.5-3b:int8"},
	} {
		free, ablest := c.sizes(4096)
		assert.Equal(t, []string{c.free, c.ablest}, []string{free.ID, ablest.ID}, c.String())
	}
}

func TestTheFallbackSuitsTheMachineAndIsNeverLargerThanTheUsualOne(t *testing.T) {
	for mc, want := range map[machine]string{
		{2, 8e9}:    models.FallbackChat,
		{64, 512e9}: models.FallbackChat,
		{8, 3e9}:    "smollm2-360m:int8",
		{1, 16e9}:   "smollm2-360m:int8",
	} {
		assert.Equal(t, want, mc.fallback(4096).ID, mc.String())
	}
}

func TestSmolLM3IsTheLargestSmolLM(t *testing.T) {
	var sizes []string
	for _, model := range lineOf(builtIn(models.FallbackChat)) {
		if model.Bits == 8 {
			sizes = append(sizes, model.Size)
		}
	}
	assert.Equal(t, []string{"135M", "360M", "1.7B", "3B"}, sizes)
}
