package linear_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/internal/linear"
)

func TestAModelLearnsWhichFeaturesTellAndIsUnsureWithoutThem(t *testing.T) {
	var lessons linear.Lessons
	for range 50 {
		lessons.Add("bird", []string{"feathers", "eyes"})
		lessons.Add("fish", []string{"scales", "eyes"})
	}
	model := lessons.Fit()

	class, chance := model.Likeliest([]string{"feathers", "never met"})
	assert.Equal(t, "bird", class)
	assert.Greater(t, chance, 0.5)
	assert.Greater(t, model.Chances([]string{"scales"})[1], 0.9)
	assert.InDelta(t, 0.5, model.Chances([]string{"eyes"})[0], 0.1)
	assert.Equal(t, model, lessons.Fit())
}
