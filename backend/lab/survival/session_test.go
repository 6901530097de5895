//go:build linux

package survival

import (
	"encoding/json"
	"io"
	"os/exec"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

// session is a Storyshelf that stays open between questions, as the window does.
type session struct {
	*home
	cmd     *exec.Cmd
	input   io.WriteCloser
	replies *json.Decoder
}

type reply struct {
	story.Answer
	Error string
	Code  story.Code
}

func (h *home) openSession(flags ...string) *session {
	h.t.Helper()
	cmd := h.command(append([]string{"ask", "--batch", "-", "--json"}, flags...)...)
	s := &session{home: h, cmd: cmd, input: ok(cmd.StdinPipe())(h.t), replies: json.NewDecoder(ok(cmd.StdoutPipe())(h.t))}
	require.NoError(h.t, cmd.Start())
	h.t.Cleanup(s.close)
	return s
}

func (s *session) send(text string) {
	s.t.Helper()
	require.NoError(s.t, json.NewEncoder(s.input).Encode(map[string]string{"question": text}))
}

func (s *session) receive() (r reply) {
	s.t.Helper()
	require.NoError(s.t, s.replies.Decode(&r))
	return r
}

// ask requires an answer.
func (s *session) ask(text string) story.Answer {
	s.t.Helper()
	s.send(text)
	r := s.receive()
	require.Empty(s.t, r.Error, text)
	return r.Answer
}

func (s *session) app() *process.Process { return &process.Process{Pid: int32(s.cmd.Process.Pid)} }

func (s *session) worker() *process.Process {
	s.t.Helper()
	children := ok(s.app().Children())(s.t)
	require.Len(s.t, children, 1)
	return children[0]
}

func (s *session) close() {
	s.input.Close()
	_ = s.cmd.Wait() // each reply has told its own outcome
}
