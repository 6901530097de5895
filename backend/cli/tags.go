package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) tagCommand() *cobra.Command {
	var clearing bool
	command := &cobra.Command{
		Use:   "tag STORY GENRE…",
		Short: "Set a story's genres, and see what the classifier would learn from them",
		Long:  "Set a story's genres, which no prediction will overwrite.\nThe classifier learns from them as a proposal; `genres apply` puts that to use.",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 || (len(args) == 1) != clearing {
				return errors.New("name a story, and then either its genres or --clear")
			}
			return nil
		},
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			tagged, err := s.Desk.Tag(ctx, args[:1], args[1:])
			if err != nil {
				return err
			}
			c.result(tagged[0], fmt.Sprintf("%s: %s", tagged[0].Title, describeTags(tagged[0])))
			// The tag is stored whatever comes of this, so it adds no JSON line.
			if teaching, err := s.Teacher.Teach(ctx, story.Lesson{}, c.progress); err != nil {
				c.complain(story.Explain(err).Message)
			} else if !c.json {
				c.result(nil, "\n"+describeProposal(teaching))
			}
			return nil
		}),
	}
	command.Flags().BoolVar(&clearing, "clear", false, "go back to the predicted genre")
	return command
}

func describeTags(s story.Story) string {
	tags := strings.Join(s.Genres, ", ")
	switch {
	case tags == "":
		return "none"
	case s.GenreSource == story.TagPerson:
		return tags + " (set by you)"
	case s.GenreSource == story.TagFile:
		return tags + " (from its file)"
	case s.GenreUnsure:
		return tags + " (unsure)"
	}
	return tags
}

func (c *cli) exportTagsCommand() *cobra.Command {
	var scope story.Scope
	command := &cobra.Command{
		Use:   "export FILE",
		Short: "Write a table of the stories' tags, labels, reading states, pitches and notes as CSV; - for standard output",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			pitches, err := s.Guides.Pitches(ctx, false)
			if err != nil {
				return err
			}
			if args[0] == "-" {
				table, err := s.Desk.TagsCSV(ctx, scope, pitches)
				if err == nil {
					c.result(map[string]string{"csv": string(table)}, strings.TrimSuffix(string(table), "\n"))
				}
				return err
			}
			return c.wrote(args[0], s.Desk.ExportTags(ctx, scope, pitches, args[0]))
		}),
	}
	scopeFlags(command, &scope)
	return command
}

// wrote reports on a file, unless writing it failed.
func (c *cli) wrote(path string, err error) error {
	if err == nil {
		c.result(map[string]string{"path": path}, "Wrote "+path+".")
	}
	return err
}
