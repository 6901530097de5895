package bench

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// lentModel is what the shelf's model is called on the server, for the length of a run.
const lentModel = "storyshelf-bench"

// ollama is a server to be timed against.
type ollama struct {
	address, name, model string
	options              map[string]int
}

type object = map[string]any

func newOllama(ctx context.Context, s *shelf.Shelf, plan Plan, threads int) (*ollama, error) {
	settings, err := s.Settings()
	if err != nil {
		return nil, err
	}
	const longestAnswer = 256
	o := &ollama{
		address: strings.TrimRight(plan.Against, "/"), model: cmp.Or(plan.AgainstModel, lentModel),
		options: map[string]int{"num_thread": threads, "num_gpu": 0, "num_ctx": settings.ContextSize, "num_predict": longestAnswer, "temperature": 0},
	}
	err = o.call(ctx, http.MethodGet, "version", nil, func(reply ollamaReply) { o.name = "Ollama " + reply.Version })
	if err == nil && o.model == lentModel {
		err = o.lend(ctx, s.Models.Path(s.Models.Chosen().Chat))
	}
	return o, err
}

func (o *ollama) lend(ctx context.Context, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	hash := sha256.New()
	size, err := io.Copy(hash, file)
	if err != nil {
		return err
	}
	digest := fmt.Sprintf("sha256:%x", hash.Sum(nil))
	if err := o.call(ctx, http.MethodPost, "blobs/"+digest, io.NewSectionReader(file, 0, size), nil); err != nil {
		return err
	}
	return o.call(ctx, http.MethodPost, "create", asJSON(object{"model": o.model, "files": object{"model.gguf": digest}}), nil)
}

// close unloads the model, and deletes it if it was lent. A server that has gone needs neither.
func (o *ollama) close(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	_ = o.call(ctx, http.MethodPost, "chat", asJSON(object{"model": o.model, "keep_alive": 0}), nil)
	if o.model == lentModel {
		_ = o.call(ctx, http.MethodDelete, "delete", asJSON(object{"model": o.model}), nil)
	}
}

// chat returns a reply, timed from when the question was asked.
func (o *ollama) chat(ctx context.Context, asked time.Time, system, user string) (story.Answer, error) {
	answer := story.Answer{Kind: story.KindPassages, Model: o.model}
	request := object{
		"model": o.model, "options": o.options, "keep_alive": "1h", // it must stay loaded while a story is read ahead
		"messages": []object{{"role": "system", "content": system}, {"role": "user", "content": user}},
	}
	err := o.call(ctx, http.MethodPost, "chat", asJSON(request), func(reply ollamaReply) {
		answer.Text += reply.Message.Content
		if answer.Text != "" && answer.Timings.FirstToken == 0 {
			answer.Timings.FirstToken = msSince(asked)
		}
		answer.Usage = story.Usage{PromptTokens: reply.PromptTokens, OutputTokens: reply.OutputTokens}
		answer.Trace = &story.Trace{Stages: []story.Stage{
			{Name: story.StageRead, Duration: 1000 * reply.Reading.Seconds()}, {Name: story.StageWrite, Duration: 1000 * reply.Writing.Seconds()},
		}}
	})
	answer.Timings.Total = msSince(asked)
	return answer, err
}

// ollamaReply is one line of any reply. Only a chat's last has the counts.
type ollamaReply struct {
	Error        string
	Version      string
	Message      struct{ Content string }
	PromptTokens int           `json:"prompt_eval_count"`
	OutputTokens int           `json:"eval_count"`
	Reading      time.Duration `json:"prompt_eval_duration"`
	Writing      time.Duration `json:"eval_duration"`
}

func (o *ollama) call(ctx context.Context, method, path string, body io.Reader, onReply func(ollamaReply)) error {
	failed := func(reason any) error {
		return cmp.Or[error](ctx.Err(), story.Errorf(story.CodeNetwork, "Ollama at %s did not answer (%v); check the address, and that it is running.", o.address, reason))
	}
	request, err := http.NewRequestWithContext(ctx, method, o.address+"/api/"+path, body)
	if err != nil {
		return failed(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return failed(err)
	}
	defer response.Body.Close()
	for lines := json.NewDecoder(response.Body); ; {
		var reply ollamaReply
		switch err := lines.Decode(&reply); {
		case reply.Error != "" || response.StatusCode >= http.StatusMultipleChoices:
			return failed(cmp.Or(reply.Error, response.Status))
		case err == io.EOF:
			return nil
		case err != nil:
			return failed(err)
		case onReply != nil:
			onReply(reply)
		}
	}
}

func asJSON(value object) io.Reader {
	data, _ := json.Marshal(value) // strings and numbers always marshal
	return bytes.NewReader(data)
}
