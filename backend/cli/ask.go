package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

type askOptions struct {
	each, save, quote, lookHarder bool
	chat, csv, as                 string
	without                       []string
}

func (c *cli) askCommand() *cobra.Command {
	var options askOptions
	command := &cobra.Command{Use: "ask QUESTION", Short: "Answer a question from the stories, with citations"}
	flags := command.Flags()
	flags.BoolVar(&options.each, "each", false, "ask every story apart; run it again to resume")
	flags.BoolVar(&options.quote, "quote", false, "answer at once in the story's own words, with no chat model")
	flags.BoolVar(&options.lookHarder, "look-harder", false, "read much more of the stories first")
	flags.StringVar(&options.csv, "csv", "", "with --each, also write the table to this `FILE`")
	flags.BoolVar(&options.save, "save", false, "keep the question and its answer as a new chat")
	flags.StringVar(&options.chat, "chat", "", "go on with this saved `CHAT`")
	flags.StringArrayVar(&options.without, "without", nil, "do not read the filter with this `KEY` in the question; may be repeated")
	flags.StringVar(&options.as, "as", "", "read the question in the other way that an answer offered under this `KEY`")
	ask := func(ctx context.Context, s *shelf.Shelf, q story.Question) error {
		q.Each, q.Save, q.Chat, q.Without = options.each, options.save, options.chat, options.without
		q.Quote, q.LookHarder, q.As = options.quote, options.lookHarder, options.as
		if !q.Quote {
			c.warnOfMemory(s)
		}
		if q.Each {
			return c.askEach(ctx, s, q, options.csv)
		}
		return c.ask(ctx, s, q)
	}
	c.questionCommand(command, ask, ask)
	command.MarkFlagsMutuallyExclusive("each", "batch")
	command.MarkFlagsMutuallyExclusive("save", "chat")
	command.Args = cobra.MatchAll(command.Args, func(*cobra.Command, []string) error {
		if options.csv != "" && !options.each {
			return errors.New("--csv needs --each")
		}
		return nil
	})
	return command
}

// asked is a line of ask's JSON.
type asked struct {
	Question string `json:"question"`
	StoryID  string `json:"story_id,omitempty"` // with --each
	Title    string `json:"title,omitempty"`
	story.Answer
}

func (c *cli) ask(ctx context.Context, s *shelf.Shelf, q story.Question) error {
	// The draft streams on the status line, as checking may yet mark it.
	var (
		draft strings.Builder
		route story.Route
	)
	answer, err := s.Asker.Ask(ctx, q, func(update story.Update) {
		if update.Gist != nil {
			route = update.Gist.Route
		}
		if route == story.RouteSummary {
			c.preview(update.Passages...)
		}
		if update.Quote != nil && !c.json && !c.logged {
			c.note(marked(*update.Quote) + "\n")
		}
		if update.Progress != nil {
			c.progress(*update.Progress)
		}
		if update.Text != "" {
			draft.WriteString(update.Text)
			c.status(draft.String())
		}
	})
	if err != nil {
		return err
	}
	c.result(asked{Question: q.Text, Answer: answer}, describeAnswer(answer))
	if answer.Route == story.RouteEach {
		c.note("Add --each to ask it.")
	}
	if answer.CanLookHarder {
		c.note("Add --look-harder to read much more.")
	}
	c.noteChat(q, answer)
	return nil
}

func (c *cli) noteChat(q story.Question, answer story.Answer) {
	if q.Save {
		c.note("Saved. Go on with --chat " + answer.Chat)
	}
}

// askEach prints each row as soon as it, and every row before it, has its answer.
func (c *cli) askEach(ctx context.Context, s *shelf.Shelf, q story.Question, csvPath string) error {
	estimate, err := s.Asker.EstimateEach(ctx, q)
	if err != nil {
		return err
	}
	if estimate.Stories > 0 {
		c.note(describeEstimate(estimate))
	}
	var waiting []story.Row
	table, err := s.Asker.Ask(ctx, q, func(update story.Update) {
		waiting = story.WithRows(waiting, update.Rows)
		for ; len(waiting) > 0 && waiting[0].Done(); waiting = waiting[1:] {
			c.printRow(q, waiting[0])
		}
		if len(update.Rows) == 1 && update.Rows[0].Passage != nil && !update.Rows[0].Done() {
			c.preview(*update.Rows[0].Passage)
		}
		if update.Progress != nil {
			c.progress(*update.Progress)
		}
	})
	if err != nil {
		return err
	}
	if len(table.Rows) == 0 {
		c.result(asked{Question: q.Text, Answer: table}, describeAnswer(table))
		return nil
	}
	c.note(table.Text)
	c.noteChat(q, table)
	if csvPath != "" {
		err = s.Desk.ExportTable(csvPath, q.Text, table.Rows)
	}
	return errors.Join(err, ctx.Err())
}

func (c *cli) printRow(q story.Question, row story.Row) {
	if row.Answer == nil {
		c.result(map[string]string{"question": q.Text, "story_id": row.StoryID, "title": row.Title, "error": row.Error}, "")
		c.complain(row.Title + ": " + row.Error)
		return
	}
	c.result(asked{q.Text, row.StoryID, row.Title, *row.Answer}, row.Title+"\n"+describeAnswer(*row.Answer))
}

// preview gives people passages to read while a slow answer is written. A log must hold no story text.
func (c *cli) preview(passages ...story.Passage) {
	for _, passage := range passages {
		if !c.json && !c.logged {
			c.note(quote(passage) + "\n")
		}
	}
}

func describeEstimate(e story.Estimate) string {
	text := fmt.Sprintf("Asking %s takes about %s.", english.Plural(e.Stories-e.Answered, "story", "stories"), time.Duration(e.Seconds)*time.Second)
	if e.Answered > 0 {
		text += fmt.Sprintf(" %d of the %d had been answered already.", e.Answered, e.Stories)
	}
	return text
}
