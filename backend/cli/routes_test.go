package cli_test

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// orchard's last chapter alone has the words in spoilers.
const orchard = `---
title: The Pear Orchard
author: Anonymous
---

## Blossom

Ottoline Marsh grew pears beside the river. "The frost is coming," said Ottoline. She wrapped every tree in sacking.

## Harvest

Her brother Casimir came to help with the picking. "These are the best pears yet," said Casimir. Then Ottoline left for the city, because the cider press had broken.

## Unmasking

A stranger called Zebedee set fire to the pears by night. "I am the heir," said Zebedee. Casimir saw Zebedee arrested.
`

const spoilers = `(?i)zebedee|unmasking|heir|arrested`

func addOrchard(t *testing.T) (path string) {
	t.Helper()
	path = writeFile(t, "pears.md", orchard)
	require.Zero(t, run("add", path).status)
	return path
}

func ask(t *testing.T, args ...string) story.Answer {
	t.Helper()
	return runJSON[story.Answer](t, 0, append([]string{"ask", "--model", testenv.ChatModel}, args...)...)[0]
}

func TestManyQuestionsNeedNoChatModel(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	addOrchard(t)
	// The current model, Qwen, is not installed.
	asked := func(question string, route story.Route, kind story.Kind) story.Answer {
		t.Helper()
		answer := runJSON[story.Answer](t, 0, "ask", question)[0]
		require.Equal(t, route, answer.Route, question)
		require.Equal(t, kind, answer.Kind, question)
		return answer
	}

	assert.Contains(t, asked("How many stories are there?", story.RouteCatalogue, story.KindCatalogue).Text, "2")
	assert.Len(t, asked("List the chapters of The Pear Orchard", story.RouteCatalogue, story.KindCatalogue).Chapters, 3)
	asked("hello", story.RouteHelp, story.KindHelp)
	assert.Contains(t, asked(`Summarise "The Glass Harbour"`, story.RouteSummary, story.KindNotFound).Text, "The Glass Harbour")

	cast := asked("Who are the main characters in the pear orchrad?", story.RouteCast, story.KindPassages)
	assert.Equal(t, "The Pear Orchard", cast.Chips[0].Label)
	assert.Len(t, cast.Cast, 3)

	ranked := asked("Which story is about a beacon for ships?", story.RouteStories, story.KindPassages)
	assert.Equal(t, "The Keeper’s Goat", ranked.Stories[0].Title)
	assert.Contains(t, ranked.Stories[0].Passage.Text, "lamp")

	var chapters []int
	for _, place := range asked("Everywhere pears are mentioned", story.RouteMentions, story.KindPassages).Citations {
		chapters = append(chapters, place.Chapter)
	}
	assert.IsNonDecreasing(t, chapters)
	assert.Subset(t, chapters, []int{1, 2, 3})
}

func TestNoRouteLeaksPastTheScope(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	addOrchard(t)
	// A chat, and a kept summary, that have seen the end.
	chat := ask(t, "Who set fire to the pears?", "--story", "pears.md", "--save").Chat
	require.Regexp(t, spoilers, run("chats", "show", chat).stdout)

	for _, question := range []string{
		"Tell me more", "And what did he say?", "Summarise it", "What happens in chapter 3?", "How does it end?",
		"Who are the main characters?", "List the chapters", "Everywhere fire is mentioned", "Which story has a stranger?",
		"In The Keeper's Goat, who kept the lighthouse?",
	} {
		got := run("ask", question, "--story", "pears.md", "--until-chapter", "2", "--chat", chat, "--json", "--model", testenv.ChatModel)
		require.Zero(t, got.status, got.stderr)
		assert.NotRegexp(t, spoilers+"|voss", got.stdout, question)
	}
}

func TestAFollowUpKeepsTheStoryAndThePerson(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	addOrchard(t)
	first := ask(t, "In The Pear Orchard, what did Ottoline grow?", "--save")
	next := ask(t, "And why did she leave?", "--chat", first.Chat)

	assert.Equal(t, first.Scope.Stories, next.Scope.Stories)
	assert.Contains(t, next.Understood, "Ottoline")
	reason := slices.IndexFunc(next.Sentences, func(s story.Claim) bool { return strings.Contains(s.Text, "press") })
	require.NotEqual(t, -1, reason, next.Text)
	assert.Contains(t, next.Sentences[reason].Support.Text, "cider press")
	assert.Len(t, runJSON[story.Chat](t, 0, "chats", "show", first.Chat)[0].Turns, 2)
}

func TestASummaryIsKeptUntilTheStoryIsEdited(t *testing.T) {
	newHome(t)
	path := addOrchard(t)
	first, again := ask(t, "What happens in chapter 2?"), ask(t, "Summarise chapter 2")

	assert.Equal(t, story.KindSummary, first.Kind)
	assert.Contains(t, first.Text, "Casimir")
	assert.Equal(t, first.Coverage.WordsTotal, first.Coverage.WordsRead)
	assert.Equal(t, []bool{false, true}, []bool{first.Cached, again.Cached})
	assert.Equal(t, first.Text, again.Text)

	require.NoError(t, os.WriteFile(path, []byte(strings.ReplaceAll(orchard, "Casimir", "Lucan")), 0o600))
	require.Zero(t, run("add", path).status)
	edited := ask(t, "What happens in chapter 2?")
	assert.False(t, edited.Cached)
	assert.Contains(t, edited.Text, "Lucan")
}

func TestMoreAboutAStoryIsItsSummaryUntilAllIsTold(t *testing.T) {
	newHome(t)
	addOrchard(t)
	chat := ask(t, "Who wrote The Pear Orchard?", "--save").Chat

	first := run("ask", "Tell me more", "--chat", chat, "--model", testenv.ChatModel)
	assert.Contains(t, first.stdout, "Written from all")
	assert.Contains(t, ask(t, "Tell me more", "--chat", chat).Text, "any more")
	assert.Contains(t, run("ask", "Summarise it", "--model", testenv.ChatModel).stderr, "wrapped every tree", "key passages come first")
}

func TestAComparisonQuotesEachStory(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	addOrchard(t)
	answer := ask(t, "Compare the endings of The Pear Orchard and The Keeper's Goat")

	quoted := map[string]int{}
	for _, citation := range answer.Citations {
		quoted[citation.Title] = citation.Chapter
	}
	assert.Equal(t, map[string]int{"The Pear Orchard": 3, "The Keeper’s Goat": 2}, quoted)
}

func TestEachStoryGetsARowAndASecondRunResumes(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	addOrchard(t)
	each := []string{"ask", "Who kept the lighthouse on Skarn Rock?", "--each", "--model", testenv.ChatModel}
	rows := runJSON[story.Answer](t, 0, each...)

	require.Len(t, rows, 2)
	assert.Contains(t, rows[0].Citations[0].Text, "Voss")
	assert.Equal(t, story.KindNotFound, rows[1].Kind)
	assert.Equal(t, "I couldn't find that in “The Pear Orchard”.", rows[1].Text)
	assert.Empty(t, rows[1].Citations)
	assert.NotEmpty(t, rows[1].Nearest)

	resumed := runJSON[story.Answer](t, 0, each...)[0]
	assert.True(t, resumed.Cached)
	assert.Equal(t, []any{rows[0].Route, rows[0].Scope}, []any{resumed.Route, resumed.Scope})
	assert.Positive(t, rows[0].Timings.Retrieve)

	path := filepath.Join(t.TempDir(), "table.csv")
	assert.Contains(t, run(append(each, "--csv", path)...).stderr, "2 of the 2 had been answered")
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	table, err := csv.NewReader(file).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, []string{"The Keeper’s Goat", rows[0].Text}, table[1][:2])
}
