package extract

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"storyshelf/backend/story"
)

// The limits, each far above any real book. War and Peace is 3.3 MB of text.
const (
	megabyte    = 1_000_000
	maxText     = 50 * megabyte  // of a story, and of a file that holds nothing else
	maxTable    = 200 * megabyte // room for 5,000 stories of 6,000 words
	maxFile     = 300 * megabyte // of the kinds that hold pictures too
	maxUnpacked = 100 * megabyte // of the parts of an archive that are read, which pictures are not
	maxEntries  = 50_000         // in an archive
	maxTags     = 2_000_000      // in one page of HTML, which is held as a tree
	maxDepth    = 512            // x/net/html's own limit, applied to the other formats too
)

// refusal is why a file cannot be read: the rest of a sentence that begins with the file's name.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	errDamaged   refusal = "is damaged or only partly saved; save or download it again."
	errEmpty     refusal = "is empty, or has no text in it; choose another file."
	errPassword  refusal = "is protected by a password; open it and save a copy without one."
	errDRM       refusal = "is locked by DRM (copy protection); add a DRM-free edition instead."
	errNotText   refusal = "does not hold plain text; open it in its own program and save it as UTF-8 text."
	errTable     refusal = "is a table of stories, not one story; add it to the library instead."
	errTooMarked refusal = "is over the limit of 20000 marks (*, _ and [) in one paragraph; put blank lines between its paragraphs, or save it as .txt."
	errWebPage   refusal = "is really a web page; download it again, or change its extension to .html."
	errTooDeep   refusal = "is nested too deeply, over the limit of 512 levels; open it in its own program and save it as plain text."
)

func overLimit(limit int, unit string) refusal {
	return refusal(fmt.Sprintf("is over the limit of %d %s; split it into smaller files.", limit, unit))
}

func unsupported(advice string) refusal {
	return refusal("is not a kind of file that Storyshelf reads; " + advice + ".")
}

// explain puts a failure to read the file called name into words. Whatever a
// library could not parse is damaged.
func explain(name string, err error) error {
	_, worded := errors.AsType[*story.Error](err)
	if err == nil || worded || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	why, known := errors.AsType[refusal](err)
	if !known {
		why = errDamaged
	}
	return invalid("%s %s", name, why).Because(err)
}

var errPanic = errors.New("the parser panicked")

// safely runs a parser so that its panic costs one file, and explains its failure.
func safely(name string, parse func() (story.Document, error)) (doc story.Document, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", errPanic, cause)
		}
		err = explain(name, err)
	}()
	return parse()
}

func invalid(format string, args ...any) *story.Error {
	return story.Errorf(story.CodeInvalid, format, args...)
}

func unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return invalid("%s does not exist; check its name and folder.", baseName(name)).Because(err)
	}
	return invalid("%s cannot be opened; check that you are allowed to read it.", baseName(name)).Because(err)
}
