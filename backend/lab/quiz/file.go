package quiz

import (
	"io/fs"

	"storyshelf/backend/internal/jsonl"
	"storyshelf/backend/story"
)

// checked is a value that can say what is wrong with it, as the end of a sentence.
type checked interface{ fault() string }

func readLines[T checked](folder fs.FS, name string) ([]T, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, story.Errorf(story.CodeInvalid, "That folder has no %s; name one that holds it.", name).Because(err)
	}
	defer file.Close()

	var values []T
	for line, err := range jsonl.Read[T](name, file) {
		if err != nil {
			return nil, err
		}
		if fault := line.Value.fault(); fault != "" {
			return nil, story.Errorf(story.CodeInvalid, "Line %d of %s %s.", line.Number, name, fault)
		}
		values = append(values, line.Value)
	}
	if len(values) == 0 {
		return nil, story.Errorf(story.CodeInvalid, "%s holds no questions; add some.", name)
	}
	return values, nil
}
