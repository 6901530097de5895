package native

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLibrariesAreBesideTheProgramOrInItsBundle(t *testing.T) {
	for program, want := range map[string]string{
		"/usr/lib/storyshelf": "/usr/lib/storyshelf/lib",
		"/home/MacOS":         "/home/MacOS/lib",
		"/Applications/Storyshelf.app/Contents/MacOS": "/Applications/Storyshelf.app/Contents/Frameworks",
	} {
		assert.Equal(t, filepath.FromSlash(want), librariesFor(filepath.FromSlash(program)))
	}
}
