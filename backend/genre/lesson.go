package genre

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// What a lesson may hold.
const (
	minGenres       = 2
	maxGenres       = 200
	minPerGenre     = folds // so that each fold can test one and still learn from a pair
	maxFileExamples = 5000
	maxNameChars    = 60
)

func refuse(format string, args ...any) error {
	return story.Errorf(story.CodeInvalid, format, args...)
}

// addGenre takes a genre's description as its first example.
func (c *Classifier) addGenre(genre story.NewGenre) error {
	e := newExample(story.LabelledText{Genre: genre.Name, Text: strings.TrimSpace(genre.Description)}, fromLesson)
	switch {
	case len(terms.Words(e.Genre)) == 0 || e.Genre == NotFiction || utf8.RuneCountInString(e.Genre) > maxNameChars:
		return refuse("Give the genre a name of at most %d characters, other than “%s”.", maxNameChars, NotFiction)
	case slices.Contains(c.Genres, e.Genre):
		return refuse("There is already a genre called “%s”; tag stories with it to teach it more.", e.Genre)
	case len(terms.Words(genre.Description)) == 0:
		return refuse("Describe “%s” in a line, such as what its stories are about.", e.Genre)
	}
	c.Examples = append(c.Examples, e)
	c.Summary = fmt.Sprintf("Added “%s”", e.Genre)
	return c.setGenres(append(c.Genres, e.Genre))
}

func (c *Classifier) removeGenre(name string) error {
	name = story.GenreName(name)
	at := slices.Index(c.Genres, name)
	if at < 0 {
		return story.UnknownGenre(name, c.Genres)
	}
	c.Summary = fmt.Sprintf("Removed “%s”", name)
	return c.setGenres(slices.Delete(c.Genres, at, at+1))
}

// addRows takes in the rows of training files. Unless keep is set, their genres
// and examples replace those of every earlier lesson.
func (c *Classifier) addRows(paths []string, rows []story.LabelledText, keep bool) error {
	source := "The training files"
	if len(paths) == 1 {
		source = filepath.Base(paths[0])
	}
	if len(rows) > maxFileExamples {
		return refuse("%s: %d examples are over the limit of %d; leave some out.", source, len(rows), maxFileExamples)
	}
	var added []example
	digests, seen, counts := map[string]bool{}, map[[2]string]bool{}, map[string]int{}
	for _, row := range rows {
		e := newExample(row, fromLesson)
		if key := [2]string{e.Digest, e.Genre}; !seen[key] {
			seen[key], digests[e.Digest] = true, true
			added = append(added, e)
			counts[e.Genre]++
		}
	}
	delete(counts, NotFiction)
	var kept []string
	if keep {
		kept = c.Genres
	}
	if err := checkCounts(source, counts, kept); err != nil {
		return err
	}
	c.Examples = slices.DeleteFunc(c.Examples, func(e example) bool { return e.Origin == fromLesson && (!keep || digests[e.Digest]) })
	c.Examples = append(c.Examples, added...)
	c.Summary = fmt.Sprintf("Trained on %d examples", len(added))
	return c.setGenres(slices.AppendSeq(kept, maps.Keys(counts)))
}

// checkCounts lets a file add any number of examples to a genre that is kept.
func checkCounts(source string, counts map[string]int, kept []string) error {
	names := slices.Sorted(maps.Keys(counts))
	if len(kept) == 0 && len(names) < minGenres {
		return refuse("%s: every example has the one genre “%s”; training needs at least %d genres to tell apart.", source, strings.Join(names, ""), minGenres)
	}
	var few []string
	for _, name := range names {
		if utf8.RuneCountInString(name) > maxNameChars {
			return refuse("%s: the genre “%.20s…” is over %d characters long; check that the columns are not swapped.", source, name, maxNameChars)
		}
		if counts[name] < minPerGenre && !slices.Contains(kept, name) {
			few = append(few, fmt.Sprintf("“%s” has %d", name, counts[name]))
		}
	}
	const listed = 5
	if len(few) > listed {
		few = append(few[:listed], fmt.Sprintf("and %d more genres are short", len(few)-listed))
	}
	if len(few) > 0 {
		return refuse("%s: too few examples, as each genre needs %d different ones: %s.", source, minPerGenre, strings.Join(few, ", "))
	}
	return nil
}

// setGenres drops the examples of any genre that is left out.
func (c *Classifier) setGenres(names []string) error {
	c.Genres = slices.Compact(slices.Sorted(slices.Values(names)))
	if len(c.Genres) < minGenres || len(c.Genres) > maxGenres {
		return refuse("The classifier must keep from %d to %d genres, and that would leave %d.", minGenres, maxGenres, len(c.Genres))
	}
	c.Examples = slices.DeleteFunc(c.Examples, func(e example) bool { return e.Genre != NotFiction && !slices.Contains(c.Genres, e.Genre) })
	return nil
}

// setTagged replaces the examples that came from tags. A text that was known
// before keeps its fold and its vectors.
func (c *Classifier) setTagged(tagged []story.LabelledText) {
	before := map[string]example{}
	c.Examples = slices.DeleteFunc(c.Examples, func(e example) bool {
		before[e.Digest] = e
		return e.Origin == fromTag
	})
	for _, row := range tagged {
		if e := newExample(row, fromTag); slices.Contains(c.Genres, e.Genre) {
			known := before[e.Digest]
			e.Fold, e.vector, e.unseen = known.Fold, known.vector, known.unseen
			c.Examples = append(c.Examples, e)
		}
	}
}
