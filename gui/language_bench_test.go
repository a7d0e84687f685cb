package gui

import (
	"runtime"
	"testing"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/i18n"
)

// BenchmarkChangesOfLanguage reports how far the heap grows over sixty changes, with each one drawn.
func BenchmarkChangesOfLanguage(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	p := newPlayer(b, "english")
	p.window.Native().Resize(fyne.NewSize(1000, 660))
	p.choose("Settings…")
	change := func(times int) {
		for i := range times {
			p.click(i18n.Languages[1+i%2].Name)
			p.Canvas.Capture()
		}
	}
	change(2)
	var grown float64
	for b.Loop() {
		before := heap()
		change(60)
		grown = heap() - before
	}
	b.ReportMetric(grown, "MiB-held")
}
