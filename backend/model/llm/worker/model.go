package worker

import (
	"cmp"
	"context"
	"os"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/llm/internal/wire"
	"storyshelf/backend/story"
)

// Options say which model to run, and how.
type Options = wire.Options

// Token is an id in a model's vocabulary.
type Token = llama.Token

// Model is a chat model loaded into this process. It is for one goroutine at a
// time, and so is Load.
type Model struct {
	tokenizer
	path string
	// contextSize is the most tokens that a prompt and its answer may have, and capacity how many there is memory for so far.
	contextSize, capacity int
	threads               int
	weights               llama.Model
	context               llama.Context
	memory                llama.Memory
	batch                 llama.Batch
	// cuttable is set unless the model is recurrent, and so has one state for all that it has read.
	cuttable bool
	guesser  guesser
	running  context.Context // of the decode in progress; llama.cpp polls it between operations
	cached   [][]Token       // the batches at the start of the KV cache
	saved    stateStore
	replies  replyStore
	// pass is the file that records a passed check, until this process has seen it or made it.
	pass string
}

// Load maps a GGUF file into memory.
func Load(options Options) (*Model, error) {
	engine, err := startEngine(options)
	if err != nil {
		return nil, err
	}
	file, err := statReadable(options.ModelPath)
	if err != nil {
		return nil, err
	}
	m := &Model{
		path:        options.ModelPath,
		contextSize: cmp.Or(options.ContextSize, defaultContextSize),
		threads:     engine.Threads,
		saved:       newStateStore(options, file, engine),
		replies:     newReplyStore(options, file, engine),
		pass:        passFile(options, file, engine),
	}
	if m.weights, err = llama.ModelLoadFromFile(m.path, modelParams(engine, options.Bits)); err != nil {
		return nil, wire.Damaged(m.path).Because(err)
	}
	if m.cuttable = !llama.ModelIsRecurrent(m.weights) && !llama.ModelIsHybrid(m.weights); m.cuttable {
		m.guesser = newGuesser(engine, options.Bits)
	}
	m.batch = llama.BatchInit(maxSequences, 0, 1)
	if err := m.resize(min(m.contextSize, usualTokens)); err != nil {
		m.Close()
		return nil, err
	}
	m.tokenizer = newTokenizer(m.weights)
	return m, nil
}

// makeRoom takes the memory for the whole context once some prompt needs it. What was read is then read or restored again.
func (m *Model) makeRoom(tokens int) error {
	if tokens <= m.capacity {
		return nil
	}
	return m.resize(m.contextSize)
}

func (m *Model) resize(tokens int) error {
	_ = llama.Free(m.context) // it fails only if there is none
	m.context, m.capacity, m.cached = 0, 0, nil
	if err := m.newContext(m.contextParams(tokens)); err != nil {
		return story.Errorf(story.CodeInternal,
			"There is not enough memory for the chat model; close other programs or choose a smaller model.").Because(err)
	}
	m.capacity = tokens
	return nil
}

func (m *Model) newContext(params llama.ContextParams) (err error) {
	if m.context, err = llama.InitFromModel(m.weights, params); err != nil {
		return err
	}
	llama.SetAbortCallback(m.context, func() bool { return m.running.Err() != nil })
	m.memory, err = llama.GetMemory(m.context)
	return err
}

// statReadable keeps a file that may not be read from being called damaged.
func statReadable(path string) (os.FileInfo, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return file.Stat()
}

// Close frees the model.
func (m *Model) Close() {
	// These fail only for a handle that was never made.
	_ = llama.BatchFree(m.batch)
	_ = llama.Free(m.context)
	_ = llama.ModelFree(m.weights)
}

// Choices returns, for each of the tokens, the one that the model would write
// after reading up to and including it.
func (m *Model) Choices(ctx context.Context, tokens []Token) ([]Token, error) {
	m.keep(0)
	choices := make([]Token, len(tokens))
	for i := range tokens {
		if err := m.decode(ctx, tokens[i:i+1]); err != nil {
			return nil, err
		}
		next, err := m.forecast(lastOutput)
		if err != nil {
			return nil, err
		}
		choices[i] = next.likeliest()
	}
	return choices, nil
}
