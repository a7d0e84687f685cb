package session

import (
	"cmp"
	"slices"

	"pegsolitaire/gui/internal/document"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// Open opens a game as it is written in text, which was read from path or, if
// that is empty, pasted. A game that was left on it and has since parted from
// the text stays behind in the history. Jumps that win open as a replay.
func (s *Session) Open(doc pegfile.Document, path string, text []byte) {
	p := doc.Puzzle
	var origin store.Origin
	if path != "" {
		p.Name = cmp.Or(p.Name, store.NameOfFile(path))
		origin = store.Origin{Kind: store.InFile, ID: path}
	}
	s.leave()
	s.adopt(s.config.Store.ClaimGame(p, origin))
	before := s.Document.File
	s.Document = document.Opened(doc, path, text)
	s.displayOpened(p.Display, before)
	s.Remarks.Read(s.Document.Remarked())
	played := doc.Jumps
	if p.WonBy(doc.Jumps) {
		played = nil
	}
	s.takeUp(played, before)
	s.moved()
	if p.WonBy(doc.Jumps) {
		s.watch(nil, doc.Jumps)
	}
	s.end(Changed{})
}

// takeUp puts the document's lines into the game, with some jumps played. before is the file that the game had.
func (s *Session) takeUp(played []model.Jump, before store.GameFile) {
	file := &s.Document.File
	file.Since, _ = s.Game.Attempt()
	sameFile := file.Path != "" && file.File == before.File
	if sameFile {
		file.Since = before.Since
	}
	fits := slices.Equal(s.Game.Jumps(), played) && !s.Document.LinesChanged(document.Game{Tree: s.Game})
	if fits && sameFile {
		return
	}
	if !fits {
		s.newAttempt(store.Try{})
		file.Since, _ = s.Game.Attempt()
		s.addLines([][]model.Jump{played})
		s.Game.GoTo(len(played))
	}
	s.addLines(s.Document.Others())
}

// addLines adds lines from outside to the attempt. They may be a solver's, so
// they count as help unless the player is known to have made them.
func (s *Session) addLines(lines [][]model.Jump) {
	lines = slices.DeleteFunc(lines, func(line []model.Jump) bool { return len(line) == 0 })
	if len(lines) == 0 {
		return
	}
	s.Score.Given(!s.config.Store.PlayedUnaided(s.Puzzle(), lines...))
	for _, line := range lines {
		_ = s.Game.AddLine(line) // the reader has checked them
	}
}

// toSave returns what Save puts in the file: the attempt, the remarks, and the replay on show or a newly remarked solution.
func (s *Session) toSave() document.Game {
	g := document.Game{Tree: s.Game, Remarks: s.Remarks}
	if r := s.Replay(); r != nil && !r.rehearsal {
		g.Solution = r.Line()
	} else if s.Solution != nil && s.Solution.remarked() {
		g.Solution = s.Solution.Line()
	}
	return g
}

// Unsaved reports whether Save would change the game's file.
func (s *Session) Unsaved() bool { return s.Document.File.Path != "" && s.Document.Changed(s.toSave()) }

// Save writes the game to its file. It gives store.ErrChanged if the file is no longer as it was read.
func (s *Session) Save() error { return s.saved(s.Document.Save(s.config.Store, s.toSave())) }

// SaveAs writes the game to a file, whatever that holds, and makes it the game's.
func (s *Session) SaveAs(path string) error {
	d, err := s.Document.SaveAs(s.config.Store, path, s.toSave())
	if err == nil && (s.Origin.Kind == store.InFile || s.Origin.Kind == store.Loose) {
		s.Origin = store.Origin{Kind: store.InFile, ID: path}
	}
	return s.saved(d, err)
}

// SaveBoth is Save for a file that has changed. The lines that it now holds stay in it, and join the game.
func (s *Session) SaveBoth() error {
	current, samePuzzle := s.Document.Reread(s.Puzzle())
	if !samePuzzle {
		return s.saved(current, store.ErrChanged)
	}
	s.addLines(slices.DeleteFunc(current.Lines(), s.Document.Holds))
	s.Remarks.Read(current.Remarked())
	if current.Display() != s.Document.Display() {
		s.lay(current.Display())
	}
	return s.saved(current.Save(s.config.Store, s.toSave()))
}

func (s *Session) saved(d document.Document, err error) error {
	if err == nil {
		s.Document = d
		s.Remarks.Saved(d.Remarked())
		s.undeleteSaved()
		s.slot = s.slot.Refile(s.stored())
		s.slot.MarkLast()
	}
	s.end(Adjusted{})
	return err
}

// undeleteSaved puts back each line that has just been saved though it was once deleted, so that the next Save keeps it.
func (s *Session) undeleteSaved() {
	lines := s.Document.Lines()
	for i, left := range s.Game.Undeleted(lines, s.Document.File.Since) {
		if len(left) < len(lines[i]) {
			s.addLines(lines[i : i+1])
		}
	}
}

// SavesApart reports whether what is on show needs a file of its own, which does not become the game's.
func (s *Session) SavesApart() bool {
	r := s.Replay()
	return !s.View.Rules().Files || r != nil && !s.Document.Holds(r.Line())
}
