package extract_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/ingest/structure"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func TestFilesOfTheKindsThatTripOtherReadersAreReadRightly(t *testing.T) {
	folder := testenv.Data(t, "..", "cases", "files")
	list, err := os.ReadFile(filepath.Join(folder, "cases.jsonl"))
	require.NoError(t, err)
	reader := extract.NewReader()
	defer reader.Close()
	for line := range strings.Lines(string(list)) {
		var want struct {
			File, Title, Author  string
			Chapters, Has, Lacks []string
		}
		require.NoError(t, json.Unmarshal([]byte(line), &want))
		t.Run(want.File, func(t *testing.T) {
			for doc, err := range reader.Read(t.Context(), os.DirFS(folder), want.File) {
				if want.File == "stray-byte.txt" && err != nil {
					assert.ErrorContains(t, err, "UTF-8")
					return
				}
				require.NoError(t, err)
				for wanted, got := range map[string]string{want.Title: doc.Title, want.Author: doc.Author} {
					assert.True(t, wanted == "" || wanted == got, "%q is not %q", got, wanted)
				}
				if want.Chapters != nil {
					assert.Equal(t, want.Chapters, chapterTitles(doc))
				}
				for _, words := range want.Has {
					assert.Contains(t, doc.Text, words)
				}
				for _, words := range want.Lacks {
					assert.NotContains(t, doc.Text, words)
				}
			}
		})
	}
}

func TestNovelsHaveTheChaptersThatTheyPrint(t *testing.T) {
	data := os.DirFS(testenv.Data(t))
	const dev = "narrativeqa/dev/stories/"
	for name, want := range map[string]struct {
		count       int
		first, last string
	}{
		dev + "armageddon-2419.txt":                {12, "CHAPTER I Floating Men", "CHAPTER XII The Finger of Doom"},
		dev + "beyond-the-black-river.txt":         {8, "1 Conan Loses His Ax", "8 Conajohara No More"},
		dev + "beyond-the-rocks.txt":               {31, "I", "XXXI"},
		dev + "brewsters-millions.txt":             {34, "CHAPTER I A BIRTHDAY DINNER", "CHAPTER XXXIV THE LAST WORD"},
		dev + "coxon-fund.txt":                     {12, "I", "XII"},
		dev + "liza-of-lambeth.txt":                {12, "1", "12"},
		dev + "mary-a-fiction.txt":                 {31, "CHAP. I.", "CHAP. XXXI."},
		dev + "otto-of-the-silver-hand.txt":        {14, "I. The Dragon’s House.", "XIV. How Otto Saw the Great Emperor."},
		dev + "summer.txt":                         {18, "I", "XVIII"},
		dev + "tom-swift-photo-telephone.txt":      {25, "CHAPTER I A MAN ON THE ROOF", "CHAPTER XXV THE AIRSHIP CAPTURE"},
		"novels/the-hound-of-the-baskervilles.txt": {15, "Chapter 1. Mr. Sherlock Holmes", "Chapter 15. A Retrospection"},
		"novels/war-and-peace.txt":                 {365, "CHAPTER I (BOOK ONE: 1805)", "CHAPTER XII (SECOND EPILOGUE)"},
	} {
		doc, err := extract.NewReader().ReadOne(t.Context(), data, name)
		require.NoError(t, err)
		titles := chapterTitles(doc)
		assert.Equal(t, []any{want.count, want.first, want.last}, []any{len(titles), titles[0], titles[len(titles)-1]}, name)
		assert.Empty(t, structure.Doubts(doc), name)
		assert.Equal(t, doc.Chapters, structure.Redivided(story.Document{Text: doc.Text, Chapters: []story.Chapter{{Title: doc.Title, Span: story.Span{End: len(doc.Text)}}}}), name)
	}
}
