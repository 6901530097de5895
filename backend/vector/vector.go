// Package vector is the contract that every vector store meets. A store holds
// only copies: the library keeps the vectors, and a Mirror brings a store up
// to date from there.
package vector

import "context"

// Point is the unit-length embedding of a passage.
type Point struct {
	PassageID int64
	Chapter   int
	End       int // the byte of its story that it ends at
	Vector    []float32
}

// Revision identifies one state of a story's points and genres. Revisions have no
// order, and 0 is never a real one.
type Revision int64

// Set holds all the points of one story.
type Set struct {
	StoryID  string
	Revision Revision
	Genres   []string
	Points   []Point
}

// Filter limits a search. The zero value allows everything.
type Filter struct {
	StoryIDs     []string
	Genre        string
	FromChapter  int
	UntilChapter int
	// Ends holds, for some stories, the byte by which a passage must have ended.
	Ends map[string]int
}

// Hit is a passage that a search found. A higher score is a closer match.
type Hit struct {
	PassageID int64
	Score     float64
}

// Store searches points by cosine similarity. It is safe for concurrent use.
// Package vectortest checks an implementation.
type Store interface {
	// Put replaces the points of a story.
	Put(ctx context.Context, set Set) error
	// Delete drops a story's points, if there are any.
	Delete(ctx context.Context, storyID string) error
	// Revisions tells which stories the store holds.
	Revisions(ctx context.Context) (map[string]Revision, error)
	// Search returns the best points among those that pass the filter, best first.
	Search(ctx context.Context, query []float32, filter Filter, limit int) ([]Hit, error)
}
