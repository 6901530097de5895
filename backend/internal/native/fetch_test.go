package native_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
)

// releases serves a Qdrant release as GitHub's API does. The digest is that of the archive followed by salt.
func releases(t *testing.T, salt string) *httptest.Server {
	t.Helper()
	var archive bytes.Buffer
	zipper := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipper)
	require.NoError(t, errors.Join(files.AddFS(fstest.MapFS{"qdrant": {Data: []byte("official"), Mode: 0o755}}), files.Close(), zipper.Close()))

	routes := http.NewServeMux()
	routes.HandleFunc("/archive", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(archive.Bytes()) })
	routes.HandleFunc("/tags/v1.16.3", func(w http.ResponseWriter, r *http.Request) {
		const asset = `{"name": "qdrant-%s-unknown-linux-musl.tar.gz", "digest": "sha256:%x", "browser_download_url": "http://%s/archive"}`
		digest := sha256.Sum256([]byte(archive.String() + salt))
		fmt.Fprintf(w, `{"assets": [`+asset+`,`+asset+`]}`, "aarch64", digest, r.Host, "x86_64", digest, r.Host)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server
}

func fetch(t *testing.T, from *httptest.Server, choice, target string) string {
	t.Helper()
	script := exec.CommandContext(t.Context(), filepath.Join(testenv.Root(), "build", "scripts", "fetch-qdrant.sh"), target)
	script.Env = append(os.Environ(), "QDRANT_RELEASES="+from.URL, "QDRANT="+choice, "no_proxy=*")
	output, err := script.CombinedOutput()
	require.NoError(t, err, string(output))
	return string(output)
}

func TestQdrantIsFetchedOnceAndOnlyIfItMatchesItsDigest(t *testing.T) {
	target := filepath.Join(t.TempDir(), "my bin", "qdrant")
	good, gone := releases(t, ""), releases(t, "")
	gone.Close()

	assert.Equal(t, "Qdrant v1.16.3 could not be fetched, so the built-in vector store will serve.\n", fetch(t, gone, "", target))
	assert.Contains(t, fetch(t, releases(t, "tampered"), "", target), "does not match its published digest")
	assert.Empty(t, fetch(t, good, "off", target))
	require.NoFileExists(t, target)

	fetch(t, good, "", target)
	assert.Empty(t, fetch(t, gone, "", target))
	content, err := os.ReadFile(target)
	require.NoError(t, err)
	assert.Equal(t, "official", string(content))

	own := filepath.Join(t.TempDir(), "mine")
	require.NoError(t, os.WriteFile(own, []byte("my own"), 0o700))
	fetch(t, gone, own, target)
	content, err = os.ReadFile(target)
	require.NoError(t, err)
	assert.Equal(t, "my own", string(content))
}
