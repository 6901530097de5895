package model

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/llm"
)

func TestAModelIsUnloadedOnlyOnceItHasBeenIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newChat()
		defer c.close()
		useFor := func(length time.Duration) (used *llm.Client) {
			plan := chatPlan{unloadAfter: 5 * time.Minute}
			require.NoError(t, c.with(t.Context(), plan, func(client *llm.Client) error {
				used = client
				time.Sleep(length)
				return nil
			}))
			return used
		}
		first := useFor(0)
		time.Sleep(4 * time.Minute)
		assert.Same(t, first, useFor(time.Hour))
		time.Sleep(4 * time.Minute)
		assert.Same(t, first, useFor(0))
		time.Sleep(6 * time.Minute)
		assert.NotSame(t, first, useFor(0))
	})
}
