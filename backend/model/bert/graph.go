package bert

// GraphFile is the ONNX graph in a converted folder.
const GraphFile = "model.onnx"

// The graph's inputs and its one output, named as hugot expects.
const (
	InputIDs   = "input_ids"
	InputMask  = "attention_mask"
	InputTypes = "token_type_ids"

	OutputLogits  = "logits"            // of a model that classifies
	OutputSpans   = "span_logits"       // of one that picks spans: a start and an end for each token
	OutputVectors = "last_hidden_state" // of any other
)
