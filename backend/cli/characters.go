package cli

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"storyshelf/backend/guide/cast"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) charactersCommand() *cobra.Command {
	var (
		request    story.GuideRequest
		correction story.CastCorrection
	)
	command := &cobra.Command{Use: "characters STORY [NAME]", Short: "List a story's characters, show one, or correct them"}
	flags := command.Flags()
	flags.IntVar(&request.UntilChapter, "until-chapter", 0, "only up to the end of chapter `N`")
	flags.BoolVar(&request.AllowSpoilers, "allow-spoilers", false, "lift the story's spoiler limit for this run")
	flags.StringVar(&correction.To, "merge-into", "", "NAME is the same person as `OTHER`")
	flags.Bool("split", false, "the alias NAME is a person of its own")
	flags.StringVar(&correction.To, "rename", "", "list NAME as `NEW`")
	flags.Bool("hide", false, "NAME is no character")
	flags.Bool("show", false, "list a hidden NAME again")
	flags.Bool("undo", false, "take back the latest correction, or with NAME the latest of theirs")
	flags.Bool("reset", false, "take back every correction")
	changes := map[string]story.CastChange{
		"merge-into": story.CastMerge, "split": story.CastSplit, "rename": story.CastRename,
		"hide": story.CastHide, "show": story.CastShow, "undo": story.CastUndo, "reset": story.CastReset,
	}
	command.MarkFlagsMutuallyExclusive(slices.Sorted(maps.Keys(changes))...)
	command.Args = func(command *cobra.Command, args []string) error {
		for flag, change := range changes {
			if on, err := flags.GetBool(flag); on || err != nil && flags.Changed(flag) {
				correction.Change = change
			}
		}
		switch change := correction.Change; {
		case flags.Changed("until-chapter") && request.UntilChapter < 1:
			return errors.New("--until-chapter needs a chapter from 1 up")
		case change == story.CastReset && len(args) == 2:
			return errors.New("--reset takes no name; --undo takes back one character's latest correction")
		case change != "" && change != story.CastReset && change != story.CastUndo && len(args) == 1:
			return errors.New("give the name of the character to correct")
		}
		return cobra.RangeArgs(1, 2)(command, args)
	}
	command.Run = c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
		if request.Story = args[0]; correction.Change != "" {
			if err := correctCast(ctx, s, request, correction, args[1:]); err != nil {
				return err
			}
			args = args[:1] // The name may be nobody's now, and the list shows what came of it.
		}
		return c.showCharacters(ctx, s, request, args[1:])
	})
	return command
}

// correctCast looks the names up among those who may be told of, so that a refusal gives nothing away.
func correctCast(ctx context.Context, s *shelf.Shelf, request story.GuideRequest, correction story.CastCorrection, name []string) error {
	people, err := s.Guides.People(ctx, request)
	switch {
	case err != nil || len(name) == 0:
	case correction.Change == story.CastUndo:
		correction, err = latestCorrection(people, name[0])
	default:
		correction.Name = name[0]
		correction, err = cast.Settle(people, correction)
	}
	if err == nil {
		correction.Seen, err = s.Guides.Seen(ctx, request)
	}
	if err == nil {
		_, err = s.Desk.CorrectCast(ctx, request.Story, correction)
	}
	return err
}

func latestCorrection(people []story.Person, name string) (undo story.CastCorrection, err error) {
	p, err := cast.Find(people, name)
	if err != nil {
		return undo, err
	}
	if len(p.Corrections) == 0 {
		return undo, story.Errorf(story.CodeInvalid, "%s has no correction to undo.", p.Name)
	}
	undo = p.Corrections[len(p.Corrections)-1]
	undo.Undo = true
	return undo, nil
}

func (c *cli) showCharacters(ctx context.Context, s *shelf.Shelf, request story.GuideRequest, name []string) error {
	people, err := s.Guides.People(ctx, request)
	switch {
	case err != nil:
		return err
	case len(name) > 0:
		p, err := cast.Find(people, name[0])
		if err == nil {
			c.result(p, describePerson(p))
		}
		return err
	case len(people) == 0:
		c.note("No character was found in what may be told of this story.")
	case c.json:
		for _, p := range people {
			c.result(p, "")
		}
	default:
		c.result(nil, listPeople(people))
	}
	return nil
}
