package story

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"syscall"
)

// Code classifies an error for programs.
type Code string

// The codes that callers tell apart.
const (
	CodeInvalid      Code = "invalid"       // the input cannot be used
	CodeUnknown      Code = "unknown"       // no such story or model
	CodeEmptyLibrary Code = "empty_library" // there is nothing to ask about
	CodeModelMissing Code = "model_missing" // absent or damaged; setup mends it
	CodeRefused      Code = "refused"       // the hub will not serve a model
	CodeNetwork      Code = "network"
	CodeDiskFull     Code = "disk_full"
	CodeBusy         Code = "busy"      // something else is using it
	CodeTooLarge     Code = "too_large" // a model will not fit in memory
	CodeNonsense     Code = "nonsense"  // a chat model did not give a known answer
	CodeWorkerDied   Code = "worker_died"
	CodeCanceled     Code = "canceled"
	CodeInternal     Code = "internal"
)

// Error has a code for programs and, for people, one sentence that says what
// went wrong and what to do.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	cause   error
}

// Errorf formats an Error's sentence.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Because records the underlying error, which the sentence leaves out.
func (e *Error) Because(cause error) *Error {
	e.cause = cause
	return e
}

func (e *Error) Error() string { return e.Message }
func (e *Error) Unwrap() error { return e.cause }

// Explain returns the Error to show for a non-nil err. A full or read-only disk and
// a cancellation can surface anywhere, so they are put into words here.
func Explain(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	switch file, onFile := errors.AsType[*fs.PathError](err); {
	case errors.Is(err, context.Canceled):
		return Errorf(CodeCanceled, "Stopped.").Because(err)
	case isDiskFull(err):
		return Errorf(CodeDiskFull, "The disk is full; free some space and try again.").Because(err)
	case onFile && (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)):
		return Errorf(CodeInternal, "Storyshelf may not use %s; check its permissions, and that its disk is not read-only.", file.Path).Because(err)
	default:
		return Errorf(CodeInternal, "Something went wrong: %v.", err).Because(err)
	}
}

// Unwritable explains a failure to write where the user asked. It returns nil for nil.
func Unwritable(path string, err error) error {
	if err == nil || Is(err, CodeDiskFull) {
		return err
	}
	return Errorf(CodeInvalid, "%s cannot be written; check that its folder exists and that you may write there.", path).Because(err)
}

// Is reports whether err is explained by the given code.
func Is(err error, code Code) bool {
	return err != nil && Explain(err).Code == code
}
