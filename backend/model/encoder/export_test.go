package encoder

// Loaded counts the models in memory.
func (r *Runtime) Loaded() int { return len(r.graphs) }
