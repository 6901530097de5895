package worker

import (
	"errors"
	"fmt"
	"os"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/llm/internal/wire"
	"storyshelf/backend/story"
)

// quantizeBufferBytes caps the rows held at once; llama.cpp's own cap is 8 GiB.
const quantizeBufferBytes = 128 << 20

func quantize(options Options, target wire.Quantize) error {
	fileType, ok := map[int]llama.Ftype{8: llama.FtypeMostlyQ8_0, 4: llama.FtypeMostlyQ4_K_M}[target.Bits]
	if !ok {
		return story.Errorf(story.CodeInvalid, "A model cannot have %d-bit weights; choose int8 or int4.", target.Bits)
	}
	engine, err := startEngine(options)
	if err != nil {
		return err
	}
	params := llama.ModelQuantizeDefaultParams()
	params.Ftype, params.NThread, params.MaxBufSize = fileType, int32(engine.Threads), quantizeBufferBytes
	if llama.ModelQuantize(options.ModelPath, target.Path, &params) == 0 {
		return nil
	}
	if err := tryWriting(target.Path); err != nil {
		return fmt.Errorf("write the quantized model: %w", err)
	}
	return wire.Damaged(options.ModelPath)
}

// tryWriting finds out whether the disk made the quantizer fail, since
// llama.cpp does not pass errno on.
func tryWriting(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, 1<<20))
	return errors.Join(err, file.Close())
}
