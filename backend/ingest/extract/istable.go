package extract

// IsTable reports whether a file of this kind holds a story in each row.
func (*Reader) IsTable(name string) bool { return tableFormats[extension(name)] != nil }
