package models

import (
	"embed"
	"io/fs"
)

var (
	//go:embed genres/classifier.safetensors
	genreClassifier []byte
	//go:embed genres/examples/*.jsonl
	genreExamples embed.FS
)

// GenreExamplesPattern matches the files in GenreExamples.
const GenreExamplesPattern = "genres/examples/*.jsonl"

// GenreClassifier returns the built-in genre classifier, which callers must not change.
func GenreClassifier() []byte { return genreClassifier }

// GenreExamples returns the model-written examples that it was trained on.
func GenreExamples() fs.FS { return genreExamples }
