// Package lookup finds stories by what people call them.
package lookup

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Scope returns scope with each of its stories named by id. A genre or a label
// narrows them to those that have it, which may be none.
func Scope(all []story.Story, scope story.Scope) (story.Scope, error) {
	named, err := Stories(all, scope.Stories)
	if err != nil {
		return scope, err
	}
	if scope.UntilChapter < 0 || scope.UntilChapter > 0 && len(named) != 1 {
		return scope, story.Errorf(story.CodeInvalid, "A chapter limit needs exactly one story and a chapter from 1 up.")
	}
	scope.Stories, scope.Genre = nil, story.GenreName(scope.Genre)
	if len(named) == 0 && (scope.Genre != "" || scope.Label != "") {
		named = all
	}
	for _, s := range named {
		if (scope.Genre == "" || slices.Contains(s.Genres, scope.Genre)) && (scope.Label == "" || s.HasLabel(scope.Label)) {
			scope.Stories = append(scope.Stories, s.ID)
		}
	}
	return scope, nil
}

// Stories finds the Story for each name, and returns each once.
func Stories(all []story.Story, names []string) ([]story.Story, error) {
	byID := make(map[string]story.Story, len(all))
	for _, s := range all {
		byID[s.ID] = s
	}
	var stories []story.Story
	met := map[string]bool{}
	for _, name := range names {
		found, isID := byID[name]
		if !isID {
			var err error
			if found, err = Story(all, name); err != nil {
				return nil, err
			}
		}
		if !met[found.ID] {
			stories, met[found.ID] = append(stories, found), true
		}
	}
	return stories, nil
}

// Story finds the story with the given id, title in any letter case, id in its table, or file name.
func Story(all []story.Story, name string) (story.Story, error) {
	var exact, loose []story.Story
	// Words alone are compared last, so that a typed ' finds a printed ’.
	words := terms.Words(name)
	for _, candidate := range all {
		switch {
		case candidate.ID == name:
			return candidate, nil
		case strings.EqualFold(candidate.Title, name), candidate.RowID != "" && strings.EqualFold(candidate.RowID, name):
			exact = append(exact, candidate)
		case len(words) > 0 && slices.Equal(terms.Words(candidate.Title), words),
			candidate.Path != "" && filepath.Base(candidate.Path) == name,
			candidate.RowID != "" && candidate.RowID == strings.ReplaceAll(name, ",", ""):
			loose = append(loose, candidate)
		}
	}
	matches := exact
	if len(matches) == 0 {
		matches = loose
	}
	switch len(matches) {
	case 0:
		return story.Story{}, story.Errorf(story.CodeUnknown, "No story has the title or id “%s”; check it against the library's list.", name)
	case 1:
		return matches[0], nil
	}
	return story.Story{}, story.Errorf(story.CodeInvalid, "%d stories are called “%s”; use one of these ids: %s.", len(matches), name, choices(matches))
}

func choices(matches []story.Story) string {
	const shown = 10
	var list []string
	for _, match := range matches[:min(shown, len(matches))] {
		list = append(list, fmt.Sprintf("%s (%s)", match.ID, match.Path))
	}
	if len(matches) > shown {
		list = append(list, fmt.Sprintf("and %d more", len(matches)-shown))
	}
	return strings.Join(list, ", ")
}
