package native_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
)

// unpackStandIn makes empty files, named as those of the pinned packages are.
const unpackStandIn = `#!/bin/sh
mkdir "$2/bins" && cd "$2/bins" || exit
case $1 in
linux-*) touch libggml.v1.so libllama.v1.so libonnxruntime.so.1 ;;
*) touch libggml-base.dylib libggml.v1.dylib libllama.v1.dylib libonnxruntime.1.dylib ;;
esac
for variant in $VARIANTS; do touch "libggml-cpu-$variant.so"; done
`

func TestNoARMVariantThatAddsUpInF16IsShipped(t *testing.T) {
	scripts := t.TempDir()
	script := filepath.Join(scripts, "fetch-native.sh")
	require.NoError(t, os.Symlink(filepath.Join(testenv.Root(), "build", "scripts", "fetch-native.sh"), script))
	require.NoError(t, os.WriteFile(filepath.Join(scripts, "unpack-pinned.sh"), []byte(unpackStandIn), 0o700))

	for platform, variants := range map[string]struct{ safe, unsafe string }{
		"darwin-arm64":  {"apple_m1 apple_m2_m3", "apple_m4 apple_m5"},
		"linux-aarch64": {"armv8.0_1 armv8.2_1", "armv8.2_2 armv8.2_3 armv8.6_1 armv8.6_2 armv9.2_1 armv9.2_2"},
		"linux-x86_64":  {"haswell zen4", ""},
	} {
		target := filepath.Join(t.TempDir(), "lib")
		command := exec.CommandContext(t.Context(), script, target, platform)
		command.Env = append(os.Environ(), "VARIANTS="+variants.safe+" "+variants.unsafe)
		output, err := command.CombinedOutput()
		require.NoError(t, err, string(output))

		shipped, err := filepath.Glob(filepath.Join(target, "libggml-cpu-*"))
		require.NoError(t, err)
		for i, path := range shipped {
			shipped[i] = strings.TrimSuffix(strings.TrimPrefix(filepath.Base(path), "libggml-cpu-"), ".so")
		}
		assert.Equal(t, strings.Fields(variants.safe), shipped, platform)
	}
}
