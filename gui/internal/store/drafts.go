package store

import (
	"cmp"
	"slices"

	"pegsolitaire/model"
)

const draftsFolder = "drafts"

// Draft is the editor's work, with its history.
type Draft struct {
	Drawing
	// Open is set while the editor is on the screen.
	Open bool
	// Opened is the id of the board that was last opened or saved, which is the only one that Save may replace.
	Opened     string
	Undo, Redo []Drawing
}

type storedDrawing struct {
	Drawing
	// V2Board was there in place of the source, with the digest of the whole file.
	V2Board File `json:"board,omitzero"`
}

type draftDocument struct {
	versioned
	storedDrawing
	Open   bool            `json:"open"`
	Opened string          `json:"opened,omitempty"`
	Undo   []storedDrawing `json:"undo"`
	Redo   []storedDrawing `json:"redo"`
	// Version 1 had these in place of the rows and the source, and no history.
	V1Cells []struct {
		Col, Row    int
		Peg, Finish bool
	} `json:"cells,omitempty"`
	V1File string `json:"file,omitempty"`
}

func (*draftDocument) latest() int { return 3 }

func (d *draftDocument) check() error {
	if d.Version == 1 {
		var cells []model.Cell
		for _, c := range d.V1Cells {
			cells = append(cells, model.Cell{Hole: model.Hole{Col: c.Col, Row: c.Row}, Peg: c.Peg, Finish: c.Finish})
		}
		if err := fits(d.Lattice, cells); err != nil {
			return err
		}
		d.SetCells(cells)
		d.V2Board.Path = d.V1File // with no digest, saving over the board asks first
		d.Unsaved = true
	}
	for _, drawing := range slices.Concat([]storedDrawing{d.storedDrawing}, d.Undo, d.Redo) {
		if err := drawing.check(); err != nil {
			return err
		}
	}
	return nil
}

// ClaimDraft returns the latest work that no other window has open, or nils. An unsaved
// drawing comes before a draft that is kept only for its history, and so might never go.
func (s *Store) ClaimDraft() (*Slot, *Draft) {
	names := s.list(draftsFolder, "")
	if len(names) > 1 { // a lone draft need not be read twice at every start
		unsaved := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
			var d draftDocument
			return !s.glance(name, &d) || !d.Unsaved
		})
		names = append(unsaved, names...)
	}
	slot, d := claimStored[draftDocument](s, names)
	if slot == nil {
		return nil, nil
	}
	return slot, s.draftOf(d)
}

// draftOf finishes the migration of a draft, for which the boards that it names must be read.
func (s *Store) draftOf(d *draftDocument) *Draft {
	boards := map[File]Board{}
	migrated := func(stored ...storedDrawing) (drawings []Drawing) {
		for _, step := range stored {
			if file := step.V2Board; file.Path != "" {
				if _, read := boards[file]; !read {
					boards[file] = s.boardAsItWas(file)
				}
				step.tieTo(boards[file])
			}
			drawings = append(drawings, step.Drawing)
		}
		return drawings
	}
	draft := &Draft{
		Drawing: migrated(d.storedDrawing)[0],
		Open:    d.Open,
		Opened:  cmp.Or(d.Opened, d.V2Board.Path),
		Undo:    migrated(d.Undo...),
		Redo:    migrated(d.Redo...),
	}
	if d.Version == 1 {
		draft.About = boards[d.V2Board].Document.Puzzle.About // version 1 left it in the file
	}
	return draft
}

// boardAsItWas returns the version of a board that an old draft was made from or, failing that, the board as it is.
// In those days a board had no id but the name of its file.
func (s *Store) boardAsItWas(file File) Board {
	b, _ := s.BoardByID(file.Path)
	if b.File.Digest == file.Digest {
		return b
	}
	for _, v := range s.versions(Board{ID: file.Path, File: file}) {
		if v.File == file {
			return v.Board
		}
	}
	return b
}

func (d *storedDrawing) tieTo(b Board) {
	d.Source = Source{ID: d.V2Board.Path}
	d.Named = d.Name != "" && d.Name != b.Document.Puzzle.Name
	if b.File.Digest == d.V2Board.Digest && b.ID != "" && b.Err == nil {
		d.Source.Digest = DrawingDigest(b.Document.Puzzle)
	}
}

// NewDraft returns an empty slot for the editor.
func (s *Store) NewDraft() *Slot { return s.claimNew(draftsFolder, "draft") }

// SaveDraft queues a copy of the editor's work for writing.
func (sl *Slot) SaveDraft(d Draft) {
	stored := func(drawings []Drawing) []storedDrawing {
		steps := make([]storedDrawing, len(drawings))
		for i, drawing := range drawings {
			steps[i].Drawing = drawing
		}
		return steps
	}
	doc := &draftDocument{Open: d.Open, Opened: d.Opened, Undo: stored(d.Undo), Redo: stored(d.Redo)}
	doc.Drawing = d.Drawing
	sl.store.put(sl.name, func() document { return doc })
}
