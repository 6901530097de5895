package onnx

import (
	"encoding/binary"
	"math"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"
)

// message is an encoded protocol buffer. The field numbers in this file are
// those of onnx.proto.
type message []byte

func (m message) integer(field protowire.Number, value int) message {
	return protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(value))
}

func (m message) float(field protowire.Number, value float32) message {
	return protowire.AppendFixed32(protowire.AppendTag(m, field, protowire.Fixed32Type), math.Float32bits(value))
}

func (m message) bytes(field protowire.Number, value []byte) message {
	return protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), value)
}

func (m message) text(field protowire.Number, value string) message {
	return m.bytes(field, []byte(value))
}

// Element types of TensorProto.
const (
	typeFloat32 = 1
	typeInt8    = 3
	typeInt32   = 6
	typeInt64   = 7
)

// Operator sets. ONNX Runtime's own holds the fused transformer operators.
const (
	standard  = ""
	microsoft = "com.microsoft"
)

// graph builds a GraphProto. Its values are known by name, and named by number.
type graph struct {
	encoded message
	values  int
}

func (g *graph) newName() string {
	g.values++
	return "v" + strconv.Itoa(g.values)
}

// model wraps the graph in a ModelProto. The graph comes last, so that a file
// cut off anywhere fails to load.
func (g *graph) model() message {
	const irVersion = 8
	return message{}.integer(1, irVersion).text(2, "storyshelf").
		bytes(8, message{}.text(1, standard).integer(2, 17)).
		bytes(8, message{}.text(1, microsoft).integer(2, 1)).
		bytes(7, g.encoded.text(2, "bert"))
}

// input declares a batch of token sequences.
func (g *graph) input(name string) string {
	g.encoded = g.encoded.bytes(11, valueInfo(name, typeInt64, varying("batch"), varying("tokens")))
	return name
}

// output publishes a float value under the given name.
func (g *graph) output(name, value string, dimensions ...message) {
	g.node(standard, "Identity", []string{value}, []string{name})
	g.encoded = g.encoded.bytes(12, valueInfo(name, typeFloat32, dimensions...))
}

// apply adds an operator with one output, and returns that.
func (g *graph) apply(domain, operator string, inputs []string, attributes ...message) string {
	output := g.newName()
	g.node(domain, operator, inputs, []string{output}, attributes...)
	return output
}

func (g *graph) node(domain, operator string, inputs, outputs []string, attributes ...message) {
	var node message
	for _, name := range inputs {
		node = node.text(1, name)
	}
	for _, name := range outputs {
		node = node.text(2, name)
	}
	node = node.text(4, operator)
	for _, attribute := range attributes {
		node = node.bytes(5, attribute)
	}
	g.encoded = g.encoded.bytes(1, node.text(7, domain))
}

func (g *graph) floats(data []float32, shape ...int) string {
	return g.constant(typeFloat32, data, shape)
}

func (g *graph) int8s(data []int8, shape ...int) string { return g.constant(typeInt8, data, shape) }
func (g *graph) int64s(data ...int64) string            { return g.constant(typeInt64, data, []int{len(data)}) }

func (g *graph) constant(elementType int, data any, shape []int) string {
	name := g.newName()
	var tensor message
	for _, size := range shape {
		tensor = tensor.integer(1, size)
	}
	raw, _ := binary.Append(nil, binary.LittleEndian, data) // cannot fail on a slice of numbers
	g.encoded = g.encoded.bytes(5, tensor.integer(2, elementType).text(8, name).bytes(9, raw))
	return name
}

func intAttribute(name string, value int) message {
	return message{}.text(1, name).integer(3, value).integer(20, 2)
}

func floatAttribute(name string, value float32) message {
	return message{}.text(1, name).float(2, value).integer(20, 1)
}

func fixed(size int) message      { return message{}.integer(1, size) }
func varying(name string) message { return message{}.text(2, name) }

func valueInfo(name string, elementType int, dimensions ...message) message {
	var shape message
	for _, dimension := range dimensions {
		shape = shape.bytes(1, dimension)
	}
	tensorType := message{}.integer(1, elementType).bytes(2, shape)
	return message{}.text(1, name).bytes(2, message{}.bytes(1, tensorType))
}
