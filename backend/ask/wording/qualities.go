package wording

import (
	"slices"

	"storyshelf/backend/story"
)

// genres has the ways to say each of the classifier's own, so that one with no stories yet is counted as none.
var genres = map[string]string{
	"adventure": "adventure", "children's": "childrens, kids, kid lit", "fantasy": "fantasy", "historical": "historical, historical fiction",
	"horror": "horror", "humour": "humour, humor, humorous, comedy", "literary fiction": "literary, literary fiction, lit fic", "mystery": "mystery",
	"romance": "romance, romantic", "science fiction": "science fiction, sci fi, scifi, sf", "thriller": "thriller", "western": "western",
}

// The states that a story can be in. The last three are lacks.
const (
	finished   = "finished"
	inProgress = "in progress"
	started    = "started"
	unread     = "unread"
	unfinished = "unfinished"
	noAuthor   = "with no author"
	noGenre    = "with no genre"
	noLabel    = "with no label"
)

// states has the ways to say each. The tagger tells when they are meant so.
var states = map[string]string{
	finished:   "read, finished, finish, finished reading, done, done with, done reading, completed, complete, got through, get through, got to the end of, managed to finish",
	inProgress: "reading, in progress, in the middle of, partway through, part way through, halfway through, midway through, half read, half finished, on the go, working through, ongoing",
	started:    "started, start, started reading, begun, opened, looked at, touched, gotten to, got round to",
	unread:     "unread, unopened, untouched, unstarted, new to me, backlog, tbr, waiting to be read",
	unfinished: "unfinished, to read, left to read, yet to read, have to read, need to read, gotta read, got to read, to finish, left to finish, yet to finish",
	noAuthor:   "no author, no known author, anonymous, missing an author, without an author, unknown author, author is unknown, authorless",
	noGenre:    "no genre, untagged, uncategorised, uncategorized, missing a genre, without a genre",
	noLabel:    "no label, no labels, unlabelled, unlabeled, without a label, without labels, without any label, without any labels",
}

func (n Name) fits(s story.Story) bool {
	if n.Kind != story.ChipState {
		return n.Kind == story.ChipGenre && slices.Contains(s.Genres, n.Label) || n.Kind == story.ChipLabel && s.HasLabel(n.Label)
	}
	switch n.Label {
	case finished, unfinished:
		return (s.State == story.Finished) == (n.Label == finished)
	case unread, started:
		return (s.State == story.Unread) == (n.Label == unread)
	case noAuthor:
		return s.Author == ""
	case noGenre:
		return len(s.Genres) == 0
	case noLabel:
		return len(s.Labels) == 0
	}
	return s.State == story.Reading
}
