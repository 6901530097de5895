package worker

import (
	"cmp"
	"strconv"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/talk"
)

// inspect measures the model, and fails if it has no chat format.
func (m *Model) inspect() (talk.ModelShape, error) {
	_, err := m.frame([]talk.Message{{Role: talk.RoleSystem}, {Role: talk.RoleUser}})
	return talk.ModelShape{
		BitsPerWeight:   8 * float64(llama.ModelSize(m.weights)) / float64(llama.ModelNParams(m.weights)),
		KVBytesPerToken: m.kvBytesPerToken(),
	}, err
}

func (m *Model) kvBytesPerToken() int64 {
	const f16Bytes = 2
	heads := int64(llama.ModelNLayer(m.weights) * llama.ModelNHeadKV(m.weights))
	return f16Bytes * heads * (m.headSize("key_length") + m.headSize("value_length"))
}

// headSize is the layer's width shared among its heads, unless the file says otherwise, as Qwen3's and Gemma's do.
func (m *Model) headSize(name string) int64 {
	architecture, _ := llama.ModelMetaValStr(m.weights, "general.architecture")
	stated, _ := llama.ModelMetaValStr(m.weights, architecture+".attention."+name)
	size, _ := strconv.ParseInt(stated, 10, 64)
	return cmp.Or(size, int64(llama.ModelNEmbd(m.weights)/max(1, llama.ModelNHead(m.weights))))
}
