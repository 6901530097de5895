package eval

// Mean is an average, with the number of values behind it.
type Mean struct {
	Value float64 `json:"mean"`
	Count int     `json:"count"`
}

func (m *Mean) add(value float64) {
	m.Count++
	m.Value += (value - m.Value) / float64(m.Count)
}

func (m *Mean) tally(yes bool) {
	if yes {
		m.add(1)
	} else {
		m.add(0)
	}
}
