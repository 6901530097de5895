package main

import (
	"os"
	"path/filepath"
	"slices"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/lab/quiz"
)

// tuning returns the project's own tuning questions, and the public ones on the same stories.
func tuning(data string) (from eval.Sources, questions []quiz.Question, err error) {
	const mostOfEach = 200
	for _, name := range []string{"typed-tune.jsonl", "train-paraphrased.jsonl", "train-unanswerable.jsonl"} {
		own, err := quiz.ReadFile(os.DirFS("backend/lab/eval/questions"), name)
		if err != nil {
			return from, nil, err
		}
		questions = append(questions, own...)
	}
	own := questions
	for _, name := range []string{"narrativeqa/dev", "fairytaleqa/train"} {
		folder := filepath.Join(data, name)
		public, err := quiz.Read(os.DirFS(folder))
		if err != nil {
			return from, nil, err
		}
		public = slices.DeleteFunc(public, func(q quiz.Question) bool {
			return !slices.ContainsFunc(own, func(other quiz.Question) bool { return other.Story == q.Story })
		})
		from.Folders, questions = append(from.Folders, eval.Folder(folder)), append(questions, eval.Sample(public, mostOfEach, 1)...)
	}
	return from, questions, nil
}
