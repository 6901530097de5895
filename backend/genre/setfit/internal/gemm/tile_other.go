//go:build !amd64

package gemm

func addTile(c []float32, cStep int, a []float32, aRowStep, aColumnStep int, panel []float32) {
	addTilePortably(c, cStep, a, aRowStep, aColumnStep, panel)
}
