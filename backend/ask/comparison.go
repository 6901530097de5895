package ask

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/retrieve"
)

// comparisonWords are what the model reads, shared between the stories.
const comparisonWords = 500

// comparison sets stories side by side, on a subject or as wholes.
func comparison(ctx context.Context, q question, place string) (answer.Task, error) {
	found := answer.Findings{Place: place}
	var titles []string
	words := comparisonWords / len(q.Scope.Stories)
	for _, id := range q.Scope.Stories {
		doc, err := q.library.Document(ctx, id)
		if err != nil {
			return answer.Task{}, err
		}
		titles = append(titles, doc.Title)
		if q.Text == "" || q.Part != "" {
			found.Evidence = append(found.Evidence, retrieve.KeyPassages(doc, q.Intent, words, 0).Passages...)
			continue
		}
		ofOne := q.Intent
		ofOne.Scope.Stories = []string{id}
		ranking, err := q.finder.Search.Find(ctx, ofOne)
		if err != nil {
			return answer.Task{}, err
		}
		found.Evidence = append(found.Evidence, ranking.Widest(words, nil)...)
	}
	found.Question = answer.ComparisonQuestion(q.Intent, titles)
	return answer.Comparison(found), nil
}
