package eval

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
)

// Sample returns a seeded choice of the questions, in their original order, or
// all of them if size is 0.
func Sample[T any](questions []T, size int, seed uint64) []T {
	if size == 0 || size >= len(questions) {
		return questions
	}
	chosen := rand.New(rand.NewPCG(seed, 0)).Perm(len(questions))[:size]
	slices.Sort(chosen)
	sample := make([]T, size)
	for i, index := range chosen {
		sample[i] = questions[index]
	}
	return sample
}

// Explicit returns the questions whose answers stand in the text.
func Explicit(questions []quiz.Question) ([]quiz.Question, error) {
	questions = slices.DeleteFunc(slices.Clone(questions), func(q quiz.Question) bool { return !q.Explicit })
	if len(questions) == 0 {
		return nil, story.Errorf(story.CodeInvalid, "None of the questions is marked as explicit; ask them all.")
	}
	return questions, nil
}

// FirstOfEach returns the first question about each story.
func FirstOfEach(questions []quiz.Question) []quiz.Question {
	seen := map[string]bool{}
	var first []quiz.Question
	for _, q := range questions {
		if !seen[q.Story] {
			seen[q.Story] = true
			first = append(first, q)
		}
	}
	return first
}

// OfStories keeps the questions about a seeded choice of the stories, or all of them if count is 0.
func OfStories(questions []quiz.Question, count int, seed uint64) []quiz.Question {
	chosen := Sample(FirstOfEach(questions), count, seed)
	return slices.DeleteFunc(slices.Clone(questions), func(q quiz.Question) bool {
		return !slices.ContainsFunc(chosen, func(first quiz.Question) bool { return first.Story == q.Story })
	})
}

// Misdirect turns each question on another story of the folders, where it has no answer.
func Misdirect(questions []quiz.Question, folders []Folder, seed uint64) ([]quiz.Question, error) {
	var names []string
	for _, folder := range folders {
		more, err := folder.Stories()
		if err != nil {
			return nil, err
		}
		names = append(names, more...)
	}
	turned := make([]quiz.Question, len(questions))
	for i, q := range questions {
		others := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == q.Story })
		if len(others) == 0 {
			return nil, story.Errorf(story.CodeInvalid, "“%s” has no other story to ask; name a folder with two or more.", folders[0])
		}
		turned[i] = quiz.Question{ID: q.ID, Story: others[diceFor(q, seed).IntN(len(others))], Text: q.Text, Unanswerable: true}
	}
	return turned, nil
}

// diceFor gives a question the same luck in whichever sample it is.
func diceFor(q quiz.Question, seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(q.Story+"\n"+q.Text)))))
}
