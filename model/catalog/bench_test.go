package catalog

import "testing"

// BenchmarkAll measures the first call, which reads the shelves.
func BenchmarkAll(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		readShelves()
	}
}

func BenchmarkFind(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		Find("english")
	}
}
