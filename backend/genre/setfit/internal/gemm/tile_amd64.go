package gemm

import "golang.org/x/sys/cpu"

func addTile(c []float32, cStep int, a []float32, aRowStep, aColumnStep int, panel []float32) {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		addTileAVX2(&c[0], cStep, &a[0], aRowStep, aColumnStep, &panel[0], len(panel)/tileColumns)
		return
	}
	addTilePortably(c, cStep, a, aRowStep, aColumnStep, panel)
}

//go:noescape
func addTileAVX2(c *float32, cStep int, a *float32, aRowStep, aColumnStep int, panel *float32, depth int)
