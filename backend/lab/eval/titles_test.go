package eval

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

func TestATitleIsRightOnlyIfItsStoryIsTheWholeScope(t *testing.T) {
	assert.Equal(t, TitleRight, titleOutcome(story.Scope{Stories: []string{"1"}}, "1"))
	assert.Equal(t, TitleWrong, titleOutcome(story.Scope{Stories: []string{"1", "2"}}, "1"))
	assert.Equal(t, TitleNone, titleOutcome(story.Scope{}, "1"))
	assert.Equal(t, TitleNone, titleOutcome(story.Scope{Stories: []string{"1"}, None: true}, "1"))
}

func TestATypoChangesOneLongWordByALetter(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		wrong := mistype("The Zoo of Déjà", dice)
		assert.Regexp(t, `^The Zoo of \pL{3,5}$`, wrong)
		assert.NotEqual(t, "the zoo of déjà", strings.ToLower(wrong))
		assert.Regexp(t, `^A \pL{1,3}$`, mistype("A Ox", dice))
		assert.Regexp(t, `^(Ii|[A-HJ-Z])$`, mistype("I", dice))
	}
	assert.Equal(t, "1984", mistype("1984", dice))
}

func TestATitleIsNamedInSeveralWays(t *testing.T) {
	dice, seen := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 200 {
		seen[nameIn("Why did Ann go?", "Flax", dice)] = true
	}
	assert.Len(t, seen, 8)
	for _, want := range []string{"In Flax, why did Ann go?", "Why did Ann go in flax?", "Flax: Why did Ann go?"} {
		assert.Contains(t, seen, want)
	}
}
