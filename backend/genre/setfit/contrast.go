package setfit

import "math"

// contrast is the supervised contrastive loss of unit vectors that come in pairs
// of one class, with no two pairs alike: each vector should pick its partner out
// of all the others. It returns the loss, and its gradient for each vector.
func contrast(vectors [][]float32, temperature float32) (loss float64, gradients [][]float32) {
	gradients = make([][]float32, len(vectors))
	for i := range gradients {
		gradients[i] = make([]float32, len(vectors[i]))
	}
	count := float32(len(vectors))
	for i, vector := range vectors {
		chances := make([]float32, len(vectors))
		for j, other := range vectors {
			chances[j] = dot(vector, other) / temperature
		}
		chances[i] = float32(math.Inf(-1))
		softmax(chances)

		partner := i ^ 1 // 0 with 1, 2 with 3, and so on
		loss -= math.Log(float64(chances[partner])) / float64(count)
		chances[partner]--
		for j, excess := range chances {
			addScaled(gradients[i], vectors[j], excess/temperature/count)
			addScaled(gradients[j], vector, excess/temperature/count)
		}
	}
	return loss, gradients
}
