package gemm

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"
	"pgregory.net/rapid"
)

func random(rows, columns int) Matrix {
	m := New(rows, columns)
	for i := range m.data {
		m.data[i] = rand.Float32() - 0.5
	}
	return m
}

func (m Matrix) at(row, column int) float32 { return m.data[row*m.rowStep+column*m.columnStep] }

func TestProductsOfAnyShapeAndViewMatchTheDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 40)
		rows, depth, columns := size.Draw(t, "rows"), size.Draw(t, "depth"), size.Draw(t, "columns")
		operand := func(rows, columns int) Matrix {
			if rapid.Bool().Draw(t, "transposed") {
				return random(columns, rows+2).Band(1, rows).T()
			}
			return random(rows, columns+2).Band(1, columns)
		}
		a, b, wide := operand(rows, depth), operand(depth, columns), random(rows, columns+2)
		want := Of(rows, columns+2, append([]float32{}, wide.data...))
		for i := range rows {
			for j := range columns {
				for k := range depth {
					want.Row(i)[1+j] += a.at(i, k) * b.at(k, j)
				}
			}
		}
		wide.Band(1, columns).AddProduct(a, Pack(b))
		require.InDeltaSlice(t, want.data, wide.data, 1e-5)
	})
}

func TestThePortableKernelAgreesWithThisMachines(t *testing.T) {
	const depth = 37
	a, panel := random(tileRows, depth), random(depth, tileColumns)
	fast, portable := New(tileRows, tileColumns), New(tileRows, tileColumns)
	addTile(fast.data, tileColumns, a.data, depth, 1, panel.data)
	addTilePortably(portable.data, tileColumns, a.data, depth, 1, panel.data)
	require.InDeltaSlice(t, portable.data, fast.data, 1e-5)
}

// Run with -cpu 1, as gonum uses every core.
func BenchmarkAddProduct(b *testing.B) {
	const rows, depth, columns = 128, 384, 1536 // a window through a feed-forward layer
	x, w, y := random(rows, depth), random(depth, columns), New(rows, columns)
	packed := Pack(w)
	for name, multiply := range map[string]func(){
		"gemm": func() { y.AddProduct(x, packed) },
		"gonum": func() {
			gonum.Implementation{}.Sgemm(blas.NoTrans, blas.NoTrans, rows, columns, depth, 1, x.data, depth, w.data, columns, 1, y.data, columns)
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				multiply()
			}
			b.ReportMetric(2*rows*depth*columns*float64(b.N)/b.Elapsed().Seconds()/1e9, "GFLOP/s")
		})
	}
}
