package similar

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/story"
)

// reason says in a sentence what two stories share.
func reason(a, b story.Story, words []string) string {
	var are, shared []string
	genres := slices.DeleteFunc(slices.Clone(a.Genres), func(genre string) bool { return !slices.Contains(b.Genres, genre) })
	if len(genres) > 0 && !a.GenreUnsure && !b.GenreUnsure {
		are = append(are, "tagged "+english.WordSeries(genres, "and"))
	}
	if author := strings.ToLower(a.Author); strings.EqualFold(a.Author, b.Author) && !slices.Contains([]string{"", "anonymous", "unknown"}, author) {
		are = append(are, "by "+b.Author)
	}
	if len(are) > 0 {
		shared = append(shared, "are "+strings.Join(are, " and "))
	}
	if len(words) > 0 {
		quoted := make([]string, len(words))
		for i, word := range words {
			quoted[i] = "“" + word + "”"
		}
		shared = append(shared, "often use the "+english.PluralWord(len(words), "word", "")+" "+english.WordSeries(quoted, "and"))
	}
	if len(shared) == 0 {
		return "They share no genre, author or unusual word, so judge by the passage."
	}
	return strings.TrimSuffix("Both "+strings.Join(shared, ", and "), ".") + "."
}
