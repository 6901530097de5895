package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"golang.org/x/term"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// console puts results on standard output, and all else on standard error.
type console struct {
	stdout, stderr io.Writer
	json           bool
	failed         bool

	columns      int  // of the terminal on standard error; 0 if there is none
	logged       bool // standard error goes to a file or a pipe
	statusShown  bool
	lastProgress string
	noted        []string
}

func newConsole(stdout, stderr io.Writer) *console {
	c := &console{stdout: stdout, stderr: stderr}
	if file, ok := stderr.(*os.File); ok {
		c.columns, _, _ = term.GetSize(int(file.Fd()))
		c.logged = !term.IsTerminal(int(file.Fd()))
	}
	return c
}

// result prints value as JSON, or else the text for people, if there is any.
func (c *console) result(value any, text string) {
	c.status("")
	var err error
	if c.json {
		encoder := json.NewEncoder(c.stdout)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(value)
	} else if text != "" {
		_, err = fmt.Fprintln(c.stdout, printable(text))
	}
	if err != nil {
		c.complain(story.Explain(err).Message)
	}
}

// table prints rows for people, in aligned columns.
func (c *console) table(rows [][]string) { c.result(nil, aligned(rows)) }

func aligned(rows [][]string) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush() // a Builder cannot fail
	return strings.TrimRight(text.String(), "\n")
}

// fail reports an error in place of a result.
func (c *console) fail(err error) {
	explained := story.Explain(err)
	c.result(map[string]any{"error": explained.Message, "code": explained.Code}, "")
	c.complain(explained.Message)
}

func (c *console) complain(message string) {
	c.failed = true
	c.note(message)
}

// noteOnce passes over a message that is empty, or has been given.
func (c *console) noteOnce(message string) {
	if message != "" && !slices.Contains(c.noted, message) {
		c.note(message)
	}
}

func (c *console) note(message string) {
	c.status("")
	c.noted = append(c.noted, message)
	fmt.Fprintln(c.stderr, printable(message))
}

// status shows one line, on a terminal only, until anything else is printed.
func (c *console) status(line string) {
	if c.columns == 0 || line == "" && !c.statusShown {
		return
	}
	const eraseLine = "\r\x1b[K"
	runes := []rune(printable(terms.OneLine(line)))
	fmt.Fprint(c.stderr, eraseLine, string(runes[max(0, len(runes)-c.columns+1):]))
	c.statusShown = line != ""
}

// printable drops control characters, so that a story cannot drive the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}
