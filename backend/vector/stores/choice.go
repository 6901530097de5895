package stores

import (
	"cmp"
	"os/exec"

	"storyshelf/backend/internal/native"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/qdrant"
)

// Choice is the part of the settings that picks a vector store.
type Choice struct {
	Kind   story.StoreKind // never StoreAuto
	Binary string
	Server qdrant.Server
}

// Choose returns the store that some settings come to on this machine.
func Choose(s story.Settings) Choice {
	switch {
	case s.Store == story.StoreServer:
		return Choice{Kind: s.Store, Server: qdrant.Server{URL: s.QdrantURL, APIKey: s.QdrantAPIKey, CAFile: s.QdrantCAFile}}
	case s.Store == story.StoreBundled, s.Store == story.StoreAuto && (s.QdrantBinary != "" || HasQdrant(s)):
		return Choice{Kind: story.StoreBundled, Binary: QdrantBinary(s)}
	default:
		return Choice{Kind: story.StoreBuiltIn}
	}
}

// QdrantBinary returns the Qdrant that Storyshelf would run itself.
func QdrantBinary(s story.Settings) string { return cmp.Or(s.QdrantBinary, native.Qdrant()) }

// HasQdrant reports whether that one is there.
func HasQdrant(s story.Settings) bool {
	_, err := exec.LookPath(QdrantBinary(s))
	return err == nil
}
