// Package gemm multiplies float32 matrices, which is nearly all that training
// does. It exists because gonum's Sgemm has no AVX2 kernel, and is several
// times slower (see BenchmarkAddProduct).
package gemm

// The kernel keeps a tile of this size in twelve AVX2 registers.
const (
	tileRows    = 6
	tileColumns = 16
)

// Matrix is a view of values. Transposing or slicing one copies nothing.
type Matrix struct {
	Rows, Columns       int
	data                []float32
	rowStep, columnStep int
}

// New returns a matrix of zeros.
func New(rows, columns int) Matrix { return Of(rows, columns, make([]float32, rows*columns)) }

// Of views data row by row.
func Of(rows, columns int, data []float32) Matrix {
	return Matrix{Rows: rows, Columns: columns, data: data[:rows*columns], rowStep: columns, columnStep: 1}
}

// T returns the transpose, which can only be an operand of a product.
func (m Matrix) T() Matrix {
	return Matrix{Rows: m.Columns, Columns: m.Rows, data: m.data, rowStep: m.columnStep, columnStep: m.rowStep}
}

// Band returns count columns, from first on.
func (m Matrix) Band(first, count int) Matrix {
	m.Columns, m.data = count, m.data[first*m.columnStep:]
	return m
}

// Row returns one row of a matrix that is not transposed.
func (m Matrix) Row(i int) []float32 { return m.data[i*m.rowStep:][:m.Columns] }

// Data returns the values of a matrix that came from New or Of.
func (m Matrix) Data() []float32 { return m.data }

// Packed is the right-hand side of a product, laid out as the kernel reads it:
// panel after panel of tileColumns columns.
type Packed struct {
	rows, columns int
	data          []float32
}

// Pack copies m. It pays to keep the result for weights that do not change.
func Pack(m Matrix) Packed {
	panels := (m.Columns + tileColumns - 1) / tileColumns
	data := make([]float32, panels*m.Rows*tileColumns)
	for column := range m.Columns {
		panel := data[column/tileColumns*m.Rows*tileColumns+column%tileColumns:]
		values := m.data[column*m.columnStep:]
		for row := range m.Rows {
			panel[row*tileColumns] = values[row*m.rowStep]
		}
	}
	return Packed{rows: m.Rows, columns: m.Columns, data: data}
}

// Product returns a × b.
func Product(a Matrix, b Packed) Matrix {
	product := New(a.Rows, b.columns)
	product.AddProduct(a, b)
	return product
}

// AddProduct adds a × b to m.
func (m Matrix) AddProduct(a Matrix, b Packed) {
	if a.Rows != m.Rows || a.Columns != b.rows || b.columns != m.Columns || m.columnStep != 1 {
		panic("gemm: the shapes do not fit") // the kernel checks no bounds
	}
	depth, whole := a.Columns, a.Rows-a.Rows%tileRows
	// The last few rows are padded to a tile, so that one kernel serves all.
	rest := New(tileRows, depth)
	for row := whole; row < a.Rows; row++ {
		for k := range depth {
			rest.Row(row - whole)[k] = a.data[row*a.rowStep+k*a.columnStep]
		}
	}
	edge := New(tileRows, tileColumns)
	for column := 0; column < m.Columns && depth > 0; column += tileColumns {
		panel, width := b.data[column*depth:][:depth*tileColumns], min(tileColumns, m.Columns-column)
		for row := 0; row < m.Rows; row += tileRows {
			left, start := a, row*a.rowStep
			if row == whole {
				left, start = rest, 0
			}
			if row < whole && width == tileColumns {
				addTile(m.data[row*m.rowStep+column:], m.rowStep, left.data[start:], left.rowStep, left.columnStep, panel)
				continue
			}
			clear(edge.data)
			addTile(edge.data, tileColumns, left.data[start:], left.rowStep, left.columnStep, panel)
			for i := range min(tileRows, m.Rows-row) {
				for j, value := range edge.Row(i)[:width] {
					m.Row(row + i)[column+j] += value
				}
			}
		}
	}
}

// addTilePortably adds the product of tileRows rows of a and one panel to a tile of c.
func addTilePortably(c []float32, cStep int, a []float32, aRowStep, aColumnStep int, panel []float32) {
	for row := range tileRows {
		sums := (*[tileColumns]float32)(c[row*cStep:])
		for k := range len(panel) / tileColumns {
			factor := a[row*aRowStep+k*aColumnStep]
			for j, value := range (*[tileColumns]float32)(panel[k*tileColumns:]) {
				sums[j] += factor * value
			}
		}
	}
}
