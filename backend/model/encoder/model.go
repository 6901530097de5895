package encoder

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/knights-analytics/hugot/backends"
	ort "github.com/yalue/onnxruntime_go"

	"storyshelf/backend/model/bert"
	"storyshelf/backend/story"
)

// model is a converted BERT folder, ready for a hugot pipeline.
type model struct {
	*backends.Model
	tokenizer *bert.Tokenizer
}

// load stands in for hugot's LoadModel, which changes the working directory of
// the whole process (for good, if the file is damaged) and builds each graph
// twice, the first time only to learn its inputs and outputs.
func (r *Runtime) load(dir string) (*model, error) {
	graph, err := readGraph(dir)
	if err != nil {
		return nil, err
	}
	return r.loadGraph(dir, graph)
}

func (r *Runtime) loadGraph(dir string, graph []byte) (*model, error) {
	m, err := describe(dir)
	if err != nil {
		return nil, damaged(dir, err)
	}
	if err := backends.LoadTokenizer(m.Model, r.options); err != nil {
		return nil, damaged(dir, err)
	}
	// fit does the cutting: hugot's would drop the closing [SEP], and its
	// cross-encoder changes this limit, unguarded, unless it is zero.
	m.Tokenizer.MaxAllowedTokens = 0

	session, err := r.start(dir, graph, m.OutputsMeta[0].Name, r.options.BackendOptions.(*ort.SessionOptions))
	if err != nil {
		return nil, err
	}
	m.ORTModel = &backends.ORTModel{Session: session}
	return m, nil
}

// start hands a graph to ONNX Runtime, which keeps it until Close.
func (r *Runtime) start(dir string, graph []byte, output string, options *ort.SessionOptions) (*ort.DynamicAdvancedSession, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.session == nil {
		return nil, errClosed
	}
	// ONNX Runtime briefly needs several times the graph, and cannot use what Go holds as garbage.
	debug.FreeOSMemory()
	defer debug.FreeOSMemory()
	defer trimHeap()
	session, err := ort.NewDynamicAdvancedSessionWithONNXData(graph,
		[]string{bert.InputIDs, bert.InputMask, bert.InputTypes}, []string{output}, options)
	if err != nil {
		return nil, damaged(dir, err)
	}
	r.graphs = append(r.graphs, session)
	return session, nil
}

// unload frees one model, which nothing may run afterwards.
func (r *Runtime) unload(graph *ort.DynamicAdvancedSession) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	at := slices.Index(r.graphs, graph)
	if at < 0 {
		return nil
	}
	r.graphs = slices.Delete(r.graphs, at, at+1)
	return graph.Destroy()
}

// reject frees a model that no pipeline will take, as each attempt would otherwise keep a copy.
func (r *Runtime) reject(m *model, cause error) error {
	return damaged(m.Path, errors.Join(cause, r.unload(m.ORTModel.Session)))
}

func readGraph(dir string) ([]byte, error) {
	graph, err := os.ReadFile(filepath.Join(dir, bert.GraphFile))
	if err != nil {
		return nil, damaged(dir, err)
	}
	return graph, nil
}

// readFolder returns a converted model's configuration, and the contents of its bert.TokenizerFile.
func readFolder(dir string) (config bert.Config, vocabulary []byte, err error) {
	data, err := os.ReadFile(filepath.Join(dir, bert.ConfigFile))
	if err != nil {
		return config, nil, err
	}
	if err := json.Unmarshal(data, &config); err != nil {
		return config, nil, fmt.Errorf("parse %s: %w", bert.ConfigFile, err)
	}
	if err := config.Validate(); err != nil {
		return config, nil, err
	}
	vocabulary, err = os.ReadFile(filepath.Join(dir, bert.TokenizerFile))
	return config, vocabulary, err
}

// describe reads everything about a model but its graph.
func describe(dir string) (*model, error) {
	config, vocabulary, err := readFolder(dir)
	if err != nil {
		return nil, err
	}
	tokenizer, err := bert.ParseTokenizer(vocabulary)
	if err != nil {
		return nil, err
	}
	output := backends.InputOutputInfo{Name: bert.OutputVectors, Dimensions: backends.NewShape(-1, -1, int64(config.Hidden))}
	if config.Classifies() {
		output = backends.InputOutputInfo{Name: bert.OutputLogits, Dimensions: backends.NewShape(-1, int64(config.LabelCount()))}
	}
	return &model{tokenizer: tokenizer, Model: &backends.Model{
		Path:                  dir,
		InputsMeta:            []backends.InputOutputInfo{{Name: bert.InputIDs}, {Name: bert.InputMask}, {Name: bert.InputTypes}},
		OutputsMeta:           []backends.InputOutputInfo{output},
		MaxPositionEmbeddings: config.MaxTokens,
		SeparatorToken:        bert.SEP,
	}}, nil
}

func damaged(dir string, cause error) error {
	return story.Errorf(story.CodeModelMissing, "The model %s is missing or damaged; run `storyshelf setup`.", filepath.Base(dir)).Because(cause)
}

// fit makes a user's text safe to hand to hugot, and counts its tokens. It cuts
// the text to limit tokens, and breaks up any "[SEP]" with a space, which adds
// no token.
func (m *model) fit(text string, limit int) (string, int) {
	return m.tokenizer.Cut(strings.ReplaceAll(text, bert.SEP, "[ SEP]"), limit)
}
