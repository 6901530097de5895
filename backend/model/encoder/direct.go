package encoder

import (
	"errors"
	"fmt"
	"slices"

	ort "github.com/yalue/onnxruntime_go"
)

// direct is a graph that is run without hugot, which has no pipeline for its task or cannot read its vocabulary.
type direct struct{ session *ort.DynamicAdvancedSession }

func (r *Runtime) loadDirect(dir, output string, threads int) (direct, error) {
	graph, err := readGraph(dir)
	if err != nil {
		return direct{}, err
	}
	options, err := ort.NewSessionOptions()
	if err != nil {
		return direct{}, fmt.Errorf("make a model's options: %w", err)
	}
	defer func() { _ = options.Destroy() }()
	// An arena would keep the working memory of the longest passages, which is 80 MB on two threads.
	err = errors.Join(options.SetCpuMemArena(false), options.SetMemPattern(false),
		options.SetIntraOpNumThreads(threads), options.SetInterOpNumThreads(1), options.AddSessionConfigEntry("session.intra_op.allow_spinning", "0"))
	if err != nil {
		return direct{}, fmt.Errorf("set a model's options: %w", err)
	}
	session, err := r.start(dir, graph, output, options)
	return direct{session}, err
}

// run returns the output for one sequence.
func (d direct) run(tokens []int64) ([]float32, error) {
	count := len(tokens)
	var inputs []ort.Value
	for _, data := range [][]int64{tokens, slices.Repeat([]int64{1}, count), make([]int64, count)} { // ids, mask, types
		input, err := ort.NewTensor(ort.NewShape(1, int64(count)), data)
		if err != nil {
			return nil, err
		}
		defer func() { _ = input.Destroy() }()
		inputs = append(inputs, input)
	}
	outputs := []ort.Value{nil}
	if err := d.session.Run(inputs, outputs); err != nil {
		return nil, err
	}
	defer func() { _ = outputs[0].Destroy() }()
	return slices.Clone(outputs[0].(*ort.Tensor[float32]).GetData()), nil
}
