package onnx

import (
	"encoding/binary"
	"strconv"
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
	const irVersion, standardVersion, microsoftVersion = 8, 17, 1
	return message{}.integer(modelIRVersion, irVersion).text(modelProducer, "storyshelf").
		bytes(modelOpset, opset(standard, standardVersion)).
		bytes(modelOpset, opset(microsoft, microsoftVersion)).
		bytes(modelGraph, g.encoded.text(graphName, "bert"))
}

// input declares a batch of token sequences.
func (g *graph) input(name string) string {
	g.encoded = g.encoded.bytes(graphInput, valueInfo(name, typeInt64, varying("batch"), varying("tokens")))
	return name
}

// output publishes a float value under the given name.
func (g *graph) output(name, value string, dimensions ...message) {
	g.node(standard, "Identity", []string{value}, []string{name})
	g.encoded = g.encoded.bytes(graphOutput, valueInfo(name, typeFloat32, dimensions...))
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
		node = node.text(nodeInput, name)
	}
	for _, name := range outputs {
		node = node.text(nodeOutput, name)
	}
	node = node.text(nodeOperator, operator)
	for _, attribute := range attributes {
		node = node.bytes(nodeAttribute, attribute)
	}
	g.encoded = g.encoded.bytes(graphNode, node.text(nodeDomain, domain))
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
		tensor = tensor.integer(tensorDims, size)
	}
	raw, _ := binary.Append(nil, binary.LittleEndian, data) // cannot fail on a slice of numbers
	g.encoded = g.encoded.bytes(graphInitializer, tensor.integer(tensorDataType, elementType).text(tensorName, name).bytes(tensorRawData, raw))
	return name
}

func opset(domain string, version int) message {
	return message{}.text(opsetDomain, domain).integer(opsetVersion, version)
}

func intAttribute(name string, value int) message {
	return message{}.text(attributeName, name).integer(attributeInt, value).integer(attributeKind, kindInt)
}

func intsAttribute(name string, values []int) message {
	attribute := message{}.text(attributeName, name)
	for _, value := range values {
		attribute = attribute.integer(attributeInts, value)
	}
	return attribute.integer(attributeKind, kindInts)
}

func floatAttribute(name string, value float32) message {
	return message{}.text(attributeName, name).float(attributeFloat, value).integer(attributeKind, kindFloat)
}

func fixed(size int) message      { return message{}.integer(dimensionValue, size) }
func varying(name string) message { return message{}.text(dimensionParam, name) }

func valueInfo(name string, elementType int, dimensions ...message) message {
	var shape message
	for _, dimension := range dimensions {
		shape = shape.bytes(shapeDimension, dimension)
	}
	tensorType := message{}.integer(tensorTypeElement, elementType).bytes(tensorTypeShape, shape)
	return message{}.text(valueName, name).bytes(valueType, message{}.bytes(typeTensor, tensorType))
}
