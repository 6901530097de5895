package config_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/config"
)

func TestADamagedSettingsFileIsNamedWithItsLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	for _, line := range []string{"model = unquoted", "model = 7"} {
		require.NoError(t, os.WriteFile(path, []byte("\ufeff# Mine\r\n"+line+"\r\n"), 0o600))
		_, err := config.Load(path)
		assert.ErrorContains(t, err, "Line 2 of "+path)
	}
}
