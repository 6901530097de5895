package understand_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

func asked(text string) story.Question { return story.Question{Text: text} }

func TestAFollowUpStandsAloneInTheEarlierStory(t *testing.T) {
	for _, c := range []struct{ earlier, said, question, want string }{
		{"what did Ottoline grow?", "Pears.", "And why did she leave?", "Why did Ottoline leave?"},
		{"who broke the wall?", "The gardener.", "Where was his house?", "Where was the gardener's house?"},
		{"why did the queen thank Mr Tod?", "For the tea.", "What did he want?", "What did Mr Tod want?"},
		{"what did Ottoline give Casimir?", "A pear.", "Why did he come?", "Why did he come (Ottoline Casimir pear)?"},
		{"what did Ottoline grow?", "Pears.", "What about Casimir?", "What did Casimir grow?"},
		{"why wont Ottoline stay?", "", "why?", "why (Ottoline stay)?"},
		{"what did Ottoline grow?", "", "why?", "why (Ottoline grow)?"},
		{"what did Ottoline grow?", "Pears.", "Why did the narrator drink?", "Why did the narrator drink?"},
		{"what did the note say?", "Beware.", "Who wrote it?", "Who wrote it (note say Beware)?"},
		{"what did Ottoline grow?", "Pears.", "And who broke the wall?", "Who broke the wall?"},
	} {
		earlier := turn(t, smallShelf(), asked("In The Black Cat, "+c.earlier), c.said)
		intent := read(t, smallShelf(), asked(c.question), earlier)
		assert.Equal(t, c.want, intent.Text)
		assert.Equal(t, only("cat"), intent.Scope, c.question)
		assert.True(t, intent.FollowUp, c.question)
	}
}

func TestAPronounStandsForTheCharacterThatTheStoryKnew(t *testing.T) {
	for _, c := range []struct {
		earlier, said string
		named         []string
		want          string
	}{
		{"why did casimir run away to scotland", "", []string{"Casimir"}, "Where did Casimir hide?"},
		{"why did Casimir run away to Scotland?", "For gold.", []string{"Casimir"}, "Where did Casimir hide?"},
		{"what did casimir grow", "Pears.", []string{"Casimir"}, "Where did Casimir hide?"},
		{"who is casimir again", "The gardener had a son, Casimir.", []string{"Casimir"}, "Where did Casimir hide?"},
		{"who robbed casimir", "The gardener.", []string{"Casimir"}, "Where did the gardener hide?"},
		{"who robbed casimir", "It was a man from the hills.", []string{"Casimir"}, "Where did he hide (robbed casimir)?"},
		{"who robbed casimir", "", []string{"Casimir"}, "Where did he hide (robbed casimir)?"},
		{"who was with casimir", "Piet.", []string{"Casimir"}, "Where did Piet hide?"},
		{"why did Casimir's brother leave", "", []string{"Casimir"}, "Where did he hide (Casimir's brother leave)?"},
		{"what did Casmir grow", "", []string{"Casimir"}, "Where did Casmir hide?"},
		{"why did the baron run away", "", []string{"Baron"}, "Where did the Baron hide?"},
		{"why did the gardener rob Casimir", "", []string{"Casimir"}, "Where did he hide (gardener rob Casimir)?"},
	} {
		earlier := turn(t, smallShelf(), asked("In The Black Cat, "+c.earlier), c.said)
		earlier.Answer.Named = c.named
		assert.Equal(t, c.want, read(t, smallShelf(), asked("Where did he hide?"), earlier).Text, c.earlier)
	}
}

func TestAQuestionThatIsWholeIsNoFollowUp(t *testing.T) {
	earlier := turn(t, smallShelf(), asked("In The Black Cat, what did Ottoline grow?"), "Pears.")
	for _, q := range []story.Question{
		asked("Why did the giant build his wall?"), asked("why did karen cry when she fell"), asked("In The Teapot, why did she fall?"),
		asked("How many stories are there?"), asked("Who said that the frost was coming?"),
		{Text: "And why did she leave?", Without: []string{"earlier"}},
	} {
		intent := read(t, smallShelf(), q, earlier)
		assert.False(t, intent.FollowUp, q.Text)
		assert.NotContains(t, intent.Scope.Stories, "cat", q.Text)
	}
}

func TestThePersonOutlastsSeveralTurns(t *testing.T) {
	var chat []story.Turn
	for _, question := range []string{"In The Black Cat, what did Ottoline grow?", "Why did she leave?", "Tell me more", "thanks"} {
		chat = append(chat, turn(t, smallShelf(), asked(question), "", chat...))
	}
	intent := read(t, smallShelf(), asked("Where did she go?"), chat...)
	assert.Equal(t, "Where did Ottoline go?", intent.Text)
	assert.Equal(t, only("cat"), intent.Scope)
}

func TestItIsTheStoryThatWasLastCited(t *testing.T) {
	earlier := turn(t, smallShelf(), asked("Which story has a swallow?"), "")
	earlier.Answer.Citations = []story.Passage{{StoryID: "prince"}, {StoryID: "giant"}}
	for _, question := range []string{"Summarise it", "Who are the characters?", "What genre is it?", "List the chapters", "who wrote it"} {
		assert.Equal(t, only("prince"), read(t, smallShelf(), asked(question), earlier).Scope, question)
	}
	assert.Equal(t, only("prince", "pot"), read(t, smallShelf(), asked("How does it compare with The Teapot?"), earlier).Scope)
}

func TestThoseAreTheStoriesThatWereLastListed(t *testing.T) {
	earlier := turn(t, smallShelf(), asked("How many stories are by Poe?"), "")
	assert.Equal(t, only("cat"), read(t, smallShelf(), asked("Which of those are under 5k words?"), earlier).Scope)
	assert.Equal(t, only("cat", "usher"), read(t, smallShelf(), asked("list them"), earlier).Scope)

	earlier.Answer.Kind = story.KindCatalogue
	assert.Equal(t, only("cat", "usher"), read(t, smallShelf(), asked("Which is the longest?"), earlier).Scope)
	assert.Equal(t, only("prince", "giant"), read(t, smallShelf(), asked("What about Wilde?"), earlier).Scope)

	none := turn(t, smallShelf(), asked("How many westerns?"), "")
	assert.Equal(t, story.Scope{None: true}, read(t, smallShelf(), asked("list them"), none).Scope)
}

func TestAChapterIsCountedFromTheEarlierOne(t *testing.T) {
	chat := []story.Turn{turn(t, smallShelf(), asked("Summarise chapter 2 of The Teapot"), "")}
	chat = append(chat, turn(t, smallShelf(), asked("next chapter"), "", chat...))
	for question, want := range map[string]int{"and the next chapter?": 4, "Who is in that chapter?": 3, "recap the previous chapter": 2} {
		assert.Equal(t, story.Chapters{First: want, Last: want}, read(t, smallShelf(), asked(question), chat...).Chapters, question)
	}

	limited := story.Question{Text: "next chapter", Scope: story.Scope{Stories: []string{"pot"}, UntilChapter: 2}}
	assert.Contains(t, read(t, smallShelf(), limited, chat[0]).Settled.Text, "past your limit")
	whole := turn(t, smallShelf(), asked("Summarise The Teapot"), "")
	assert.Contains(t, read(t, smallShelf(), asked("next chapter"), whole).Settled.Text, "Which chapter?")
}

func TestAnotherStoryOrChapterRepeatsTheRequest(t *testing.T) {
	for _, c := range []struct {
		earlier, question string
		want              understand.Intent
	}{
		{"Summarise chapter 2", "The Teapot", understand.Intent{Route: story.RouteSummary, Chapters: story.Chapters{First: 2, Last: 2}}},
		{"Who is in chapter 2 of The Teapot?", "and chapter 3?", understand.Intent{Route: story.RouteCast, Chapters: story.Chapters{First: 3, Last: 3}}},
		{"Summarise The Black Cat", "now The Teapot", understand.Intent{Route: story.RouteSummary}},
		{"Who dies in The Black Cat?", "What about The Teapot?", understand.Intent{Route: story.RoutePassages, Text: "Who dies?"}},
	} {
		got := read(t, smallShelf(), asked(c.question), turn(t, smallShelf(), asked(c.earlier), ""))
		assert.Equal(t, c.want, understand.Intent{Route: got.Route, Text: got.Text, Chapters: got.Chapters, Settled: got.Settled})
		assert.Equal(t, only("pot"), got.Scope, c.question)
	}
}

func TestMoreAsksTheEarlierQuestionAgain(t *testing.T) {
	earlier := turn(t, smallShelf(), asked("How does chapter 2 of The Teapot end?"), "")
	more := read(t, smallShelf(), asked("go on"), earlier, turn(t, smallShelf(), asked("Tell me more"), "", earlier))
	assert.Equal(t, story.RouteMore, more.Route)
	assert.Empty(t, more.Text)
	assert.Equal(t, only("pot"), more.Scope)
	assert.Equal(t, story.Chapters{First: 2, Last: 2}, more.Chapters)
	assert.Equal(t, understand.PartEnding, more.Part)

	assert.NotNil(t, read(t, smallShelf(), asked("Tell me more")).Settled)
}

func TestAnEarlierAnswerTellsNothingFromOutsideTheScope(t *testing.T) {
	chat := []story.Turn{turn(t, smallShelf(), story.Question{Text: "Who set the fire?", Scope: only("cat")}, "Zebedee.")}
	chat = append(chat, turn(t, smallShelf(), asked("Why did he come?"), "", chat...))
	require.Contains(t, read(t, smallShelf(), asked("And what did he say?"), chat...).Text, "Zebedee")

	for _, scope := range []story.Scope{{Stories: []string{"cat"}, UntilChapter: 2}, only("pot")} {
		for _, question := range []string{"And what did he say?", "Tell me more", "every mention of him"} {
			for _, earlier := range [][]story.Turn{chat[:1], chat} {
				intent := read(t, smallShelf(), story.Question{Text: question, Scope: scope}, earlier...)
				assert.NotContains(t, intent.Text, "Zebedee", question)
				assert.Equal(t, scope, intent.Scope, question)
			}
		}
	}
}

func TestAChapterLimitStaysWithItsChat(t *testing.T) {
	limited := story.Scope{Stories: []string{"cat"}, UntilChapter: 2}
	chat := []story.Turn{turn(t, smallShelf(), story.Question{Text: "What did Ottoline grow?", Scope: limited}, "Pears.")}
	for _, question := range []string{"And why did she leave?", "Summarise it", "Tell me more", "Who are the characters?", "List its chapters"} {
		intent := read(t, smallShelf(), asked(question), chat...)
		assert.Equal(t, limited, intent.Scope, question)
		assert.Equal(t, []story.Chip{{Kind: story.ChipEarlier, Key: "earlier", Label: "The Black Cat"}}, intent.Chips, question)
		chat = append(chat, turn(t, smallShelf(), asked(question), "", chat...))
	}
	assert.Contains(t, read(t, smallShelf(), asked("How does it end?"), chat...).Settled.Text, "past your limit")
	assert.Equal(t, limited, read(t, smallShelf(), story.Question{Text: "How does it end?", Scope: only("cat")}, chat...).Scope)
	assert.Equal(t, only("pot"), read(t, smallShelf(), asked("What about The Teapot?"), chat[0]).Scope)
}

func TestAFollowUpHasOneChipForTheEarlierQuestion(t *testing.T) {
	earlier := turn(t, smallShelf(), asked("Compare The Teapot and Happy Prince"), "")
	earlier.Answer.Route = story.RouteCompare
	chips := read(t, smallShelf(), asked("What about chapter 2?"), earlier).Chips
	assert.Len(t, slices.DeleteFunc(chips, func(chip story.Chip) bool { return chip.Kind != story.ChipEarlier }), 1)
}

func TestASymbolIsNobodyThatAPronounCouldMean(t *testing.T) {
	earlier := turn(t, smallShelf(), asked("What does # mean?"), "")
	assert.Contains(t, read(t, smallShelf(), asked("Why did he write that?"), earlier).Text, "Why did he write that")
}

func TestTheWordsThatAFollowUpGainsForItsSearchAreNotShown(t *testing.T) {
	assert.Empty(t, understand.Shown("did he get it (much ask)?", "did he get it?"))
	assert.Equal(t, "Did Piet get it?", understand.Shown("Did Piet get it (much ask)?", "did he get it"))
	assert.Equal(t, "Who is Piet (the miller)?", understand.Shown("Who is Piet (the miller)?", "whos piet (the miller)"))
}
