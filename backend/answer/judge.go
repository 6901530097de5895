package answer

import "storyshelf/backend/story"

func outOfPlace(found Findings) bool { return false }

func doubtful(found Findings, reply string, completion story.Completion) bool {
	return completion.Doubt > 0.9
}
