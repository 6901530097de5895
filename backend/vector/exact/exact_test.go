package exact_test

import (
	"testing"

	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
	"storyshelf/backend/vector/vectortest"
)

func TestMeetsTheStoreContract(t *testing.T) {
	vectortest.Run(t, func(*testing.T) vector.Store { return exact.New() })
}
