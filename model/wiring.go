package model

import (
	"runtime"
	"slices"
	"sync"
	"weak"
)

// wiring is the jumps of a board that is drawn or has cut links. It never changes, and
// equal boards share one, so that boards still compare with == and serve as map keys.
type wiring struct {
	drawing Drawing
	places  []Point       // of a drawn board's holes, with the closest two one apart
	middles map[Jump]Hole // of a drawn board's jumps, cut or not
	cuts    []Link        // sorted
	paths   map[Hole][]Path
}

// blocks reports whether a cut lies on a path.
func (w *wiring) blocks(p Path) bool {
	return w != nil && (w.isCut(LinkOf(p.From, p.Over)) || w.isCut(LinkOf(p.Over, p.To)))
}

func (w *wiring) isCut(l Link) bool {
	_, found := slices.BinarySearchFunc(w.cuts, l, Link.compare)
	return found
}

// wirings holds those that are in use, by the spelling of their boards.
var wirings = struct {
	sync.Mutex
	inUse map[string]weak.Pointer[wiring]
}{inUse: map[string]weak.Pointer[wiring]{}}

// wired returns the board with w, which gets those of paths that it does not block.
func (b Board) wired(w *wiring, paths []Path) Board {
	w.paths = map[Hole][]Path{}
	for _, path := range slices.DeleteFunc(paths, w.blocks) {
		w.paths[path.From] = append(w.paths[path.From], path)
	}
	b.wiring = w
	key := Puzzle{Board: b}.Spelling()

	wirings.Lock()
	defer wirings.Unlock()
	if known := wirings.inUse[key].Value(); known != nil {
		b.wiring = known
		return b
	}
	wirings.inUse[key] = weak.Make(w)
	runtime.AddCleanup(w, forgetWiring, key)
	return b
}

func forgetWiring(key string) {
	wirings.Lock()
	defer wirings.Unlock()
	if wirings.inUse[key].Value() == nil {
		delete(wirings.inUse, key)
	}
}
