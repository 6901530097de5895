package native_test

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
)

func TestTheWindowsProgramAsksForUTF8(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(testenv.Root(), "build", "windows", "wails.exe.manifest"))
	require.NoError(t, err)
	var manifest struct {
		Settings struct {
			CodePage string `xml:"http://schemas.microsoft.com/SMI/2019/WindowsSettings activeCodePage"`
		} `xml:"application>windowsSettings"`
	}
	require.NoError(t, xml.Unmarshal(data, &manifest))
	assert.Equal(t, "UTF-8", manifest.Settings.CodePage)
}

func TestLibffiIsPackedUnderTheNameThatIsOpened(t *testing.T) {
	for name, platform := range map[string][]string{
		"libffi.8.dylib": {"GOOS=darwin", "GOARCH=arm64"},
		"libffi-8.dll":   {"GOOS=windows", "GOARCH=amd64"},
	} {
		folder := t.TempDir()
		script := exec.CommandContext(t.Context(), filepath.Join(testenv.Root(), "build", "scripts", "copy-libffi.sh"), folder)
		script.Env = append(os.Environ(), platform...)
		output, err := script.CombinedOutput()
		require.NoError(t, err, string(output))
		assert.FileExists(t, filepath.Join(folder, name))
	}
}
