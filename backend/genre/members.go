package genre

import (
	"maps"
	"slices"

	"storyshelf/backend/story"
)

// Tagged is what people have said of the stories in a library.
type Tagged struct {
	Rows    []story.LabelledText // one for each genre of each story, those of Members included
	Members Members
}

// Members holds, for each new genre, the ids of the stories that were named for it.
// They are tagged when the classifier is applied, and not if it is discarded.
type Members map[string][]string

// Has reports whether a story was named for any genre.
func (m Members) Has(id string) bool { return len(m.TagsOf(story.Story{ID: id})) > 0 }

// TagsOf returns the tags that a person gave a story, and the genres that it was named for.
func (m Members) TagsOf(s story.Story) (tags []string) {
	if s.GenreSource == story.TagPerson {
		tags = slices.Clone(s.Genres)
	}
	for _, name := range slices.Sorted(maps.Keys(m)) {
		if slices.Contains(m[name], s.ID) && !slices.Contains(tags, name) {
			tags = append(tags, name)
		}
	}
	return tags
}
