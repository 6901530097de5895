package library

import (
	"errors"
	"slices"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"storyshelf/backend/story"
)

// errSpoiltVector is damage that SQLite cannot see.
var errSpoiltVector = errors.New("a stored vector is not of unit length")

// explain puts the errors that a user can act on into words.
func (l *Library) explain(err error) error {
	switch {
	case isDiskFull(err), isUnwritable(err) && l.connector.diskFull.Load():
		return story.Explain(errors.Join(syscall.ENOSPC, err))
	case isDamage(err):
		return l.damaged(err)
	case isUnwritable(err):
		return l.unwritable(err)
	default:
		return err
	}
}

func isDiskFull(err error) bool {
	return hasCode(err, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
}

func isDamage(err error) bool {
	return hasCode(err, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) || errors.Is(err, errSpoiltVector)
}

func isUnwritable(err error) bool {
	return hasCode(err, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
}

// hasCode takes primary result codes and extended ones.
func hasCode(err error, codes ...int) bool {
	const primary = 0xff
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (slices.Contains(codes, failure.Code()) || slices.Contains(codes, failure.Code()&primary))
}

func (l *Library) damaged(cause error) error {
	return story.Errorf(story.CodeInternal,
		"The library at %s is damaged; close Storyshelf and run `storyshelf repair`, which keeps your stories, tags and chats.", l.path).Because(cause)
}

func (l *Library) unwritable(cause error) error {
	if story.Is(cause, story.CodeDiskFull) {
		return cause
	}
	return story.Errorf(story.CodeInternal, "The library at %s cannot be written; check that its disk has space and that you may write there.", l.path).Because(cause)
}
