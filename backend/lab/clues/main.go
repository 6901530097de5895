// Command clues writes what package evidence sees for each tuning question, as JSON lines, for
// build/reference/fit_evidence.py to fit its weights to.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"

	"storyshelf/backend/ask/evidence"
	"storyshelf/backend/ask/query"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// line is one question, with the candidates for each of its parts.
type line struct {
	Question quiz.Question
	Query    query.Query
	Gold     eval.Gold
	Length   int
	Rankings [][]evidence.Candidate
	Silence  evidence.Clues
}

func main() {
	var (
		data    = flag.String("data", "../shared/data", "the folder with narrativeqa and fairytaleqa")
		work    = flag.String("work", "build/cache/clues", "a folder for the library, and for what the models have read")
		weights = flag.String("weights", "backend/ask/evidence/weights.json", "the weights that choose the candidates")
		skim    = flag.Bool("skim", false, "write a long list of candidates, with only the clues that need no model")
	)
	flag.Parse()
	if err := run(context.Background(), *data, *work, *weights, *skim); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, data, work, weights string, skim bool) (err error) {
	s, err := shelf.Open(ctx, shelf.Options{Library: work})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	from, questions, err := tuning(data)
	if err != nil {
		return err
	}
	exam, err := eval.Prepare(ctx, s, from, questions, func(story.Progress) {})
	if err != nil {
		return err
	}
	finder, err := s.Asker.Finder(ctx)
	if err != nil {
		return err
	}
	fitted, err := os.ReadFile(weights)
	if err != nil {
		return err
	}
	finder.Weights = evidence.Weights{}
	if err := json.Unmarshal(fitted, &finder.Weights); err != nil {
		return err
	}
	memo := openMemo(filepath.Join(work, "readings.json"), finder)
	defer func() { err = errors.Join(err, memo.save()) }()
	finder.Search.Reranker, finder.Reader = memo, memo
	return write(ctx, exam, finder, questions, skim)
}

func write(ctx context.Context, exam eval.Exam, finder evidence.Finder, questions []quiz.Question, skim bool) error {
	out := json.NewEncoder(os.Stdout)
	for _, q := range questions {
		depth := evidence.Quick
		if skim {
			depth = evidence.Skimmed
		}
		found, err := finder.Find(ctx, understand.Intent{Text: q.Text, Scope: story.Scope{Stories: []string{exam.StoryID(q)}}}, depth, nil)
		if err != nil {
			return err
		}
		if found.Query.Foreign || found.Untold != "" {
			log.Printf("%q was not read whole", q.Text)
			continue
		}
		gold := exam.Mark(q, nil, 0, story.Answer{}).Gold
		if err := out.Encode(line{q, found.Query, gold, found.Length(), found.Rankings, found.SilenceClues(0)}); err != nil {
			return err
		}
	}
	return nil
}
