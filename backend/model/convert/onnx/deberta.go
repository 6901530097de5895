package onnx

import (
	"math"

	"storyshelf/backend/model/bert"
)

// deberta lays out DeBERTa v3 with its classifier. It reads one sequence at a time, and so needs no mask.
func (n *network) deberta(ids string, w *bert.Weights) {
	c := n.config
	x := n.normalize(n.words(ids, w), w.Norm)
	distances := n.normalize(n.floats(w.Positions.Data, 1, w.Positions.Rows, c.Hidden), w.DistanceNorm)

	length := n.apply(standard, "Shape", []string{ids}, intAttribute("start", 1))
	square := n.apply(standard, "Concat", []string{length, length}, intAttribute("axis", 0))
	table := n.constant(typeInt32, distanceRows(c), []int{c.MaxTokens, c.MaxTokens})
	rows := n.apply(standard, "Slice", []string{table, n.int64s(0, 0), square})
	perHead := n.apply(standard, "Concat", []string{n.int64s(1, int64(c.Heads)), square}, intAttribute("axis", 0))
	rows = n.apply(standard, "Expand", []string{rows, perHead})

	for _, layer := range w.Layers {
		x = n.finishLayer(x, n.attendByDistance(x, distances, rows, layer), layer, n.blockLinear)
	}
	pooled := n.apply(microsoft, "Gelu", []string{n.exactLinear(n.firstToken(x), w.Pooler)})
	n.output(bert.OutputLogits, n.exactLinear(pooled, w.Classifier), varying("batch"), fixed(c.LabelCount()))
}

// attendByDistance adds three scores for two tokens: of each against the other's words, and against their distance.
func (n *network) attendByDistance(x, distances, rows string, l bert.Layer) string {
	heads, size := int64(n.config.Heads), int64(n.config.Hidden/n.config.Heads)
	byHead := func(x string) string {
		return n.permute(n.apply(standard, "Reshape", []string{x, n.int64s(0, 0, heads, size)}), 0, 2, 1, 3)
	}
	flip := func(x string) string { return n.permute(x, 0, 1, 3, 2) }
	against := func(a, b string) string { return n.apply(standard, "MatMul", []string{a, flip(b)}) }
	pick := func(scores, rows string) string {
		return n.apply(standard, "GatherElements", []string{scores, rows}, intAttribute("axis", -1))
	}
	toQuery, toKey := n.projection(l.Query), n.projection(l.Key)
	queries, keys := byHead(toQuery(x)), byHead(toKey(x))

	scores := n.add(against(queries, keys), pick(against(queries, byHead(toKey(distances))), rows))
	scores = n.add(scores, flip(pick(against(keys, byHead(toQuery(distances))), flip(rows))))
	scores = n.apply(standard, "Div", []string{scores, n.floats([]float32{float32(math.Sqrt(3 * float64(size)))}, 1)})
	attended := n.apply(standard, "MatMul", []string{n.apply(standard, "Softmax", []string{scores}), byHead(n.linear(x, l.Value))})
	return n.apply(standard, "Reshape", []string{n.permute(attended, 0, 2, 1, 3), n.int64s(0, 0, -1)})
}

// distanceRows gives each pair of places its row in the table of distances. Far ones share rows, on a log scale.
func distanceRows(c bert.Config) (rows []int32) {
	near := float64(c.Buckets / 2)
	for from := range c.MaxTokens {
		for to := range c.MaxTokens {
			distance := math.Abs(float64(from - to))
			if distance > near {
				distance = near + math.Ceil(math.Log(distance/near)/math.Log(float64(c.MaxTokens-1)/near)*(near-1))
			}
			rows = append(rows, int32(min(2*c.Buckets-1, max(0, c.Buckets+int(math.Copysign(distance, float64(from-to)))))))
		}
	}
	return rows
}

func (n *network) permute(x string, axes ...int) string {
	return n.apply(standard, "Transpose", []string{x}, intsAttribute("perm", axes))
}
