package session

import (
	"slices"

	"pegsolitaire/gui/internal/remarks"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// LineToRemark returns the line to the jump that a remark would be on, which is the bold one in
// the list: the game's last, or the one that a replay's arrow shows. It is empty if there is none.
func (s *Session) LineToRemark() []model.Jump {
	r := s.Replay()
	switch {
	case r != nil && !r.Practising() && len(r.Jumps) > 0:
		return slices.Concat(r.Before, r.Jumps[:min(r.Played+1, len(r.Jumps))])
	case s.mode.InPlay():
		return s.Game.Jumps()
	}
	return nil
}

// Remark returns what is said of that jump.
func (s *Session) Remark() remarks.Entry {
	entries := s.Remarks.Along(s.LineToRemark())
	if len(entries) == 0 {
		return remarks.Entry{}
	}
	return entries[len(entries)-1]
}

// SetRemark replaces the remark on the last jump of a line. An empty text removes it.
func (s *Session) SetRemark(line []model.Jump, text string) {
	s.Remarks.Set(line, text)
	s.autosave()
	s.end(Adjusted{})
}

// Remarks returns what is said of each of the replay's jumps.
func (r *Replay) Remarks() []remarks.Entry {
	return r.session.Remarks.Along(slices.Concat(r.Before, r.Jumps))[len(r.Before):]
}

// PlanNotes returns what is said of the jumps of the plan that the view makes of the replay, by their index in it.
func (r *Replay) PlanNotes() map[int]string {
	skipped := len(r.Before)
	if r.session.InReverse() {
		skipped = 0
	}
	notes := map[int]string{}
	for i, note := range r.Excerpt().Lines()[0].Notes() {
		if i >= skipped {
			notes[i-skipped] = note
		}
	}
	return notes
}

// remarked reports whether an unsaved remark is on one of its jumps that the player has never made.
func (r *Replay) remarked() bool {
	s := r.session
	whole := r.Line()
	return slices.ContainsFunc(s.Remarks.Unfiled(), func(line []model.Jump) bool {
		return len(line) <= len(whole) && slices.Equal(line, whole[:len(line)]) && s.Game.AttemptsWith(line) == nil
	})
}

// Excerpt returns the line on show as a game of its own. In a replay it goes on to the jump on show.
func (s *Session) Excerpt() pegfile.Document {
	if r := s.Replay(); r != nil {
		return s.excerpt(slices.Concat(r.Before, r.Jumps[:r.Played]))
	}
	return s.excerpt(s.Game.Jumps())
}

// Excerpt returns the whole replay as a game of its own.
func (r *Replay) Excerpt() pegfile.Document { return r.session.excerpt(r.Line()) }

func (s *Session) excerpt(jumps []model.Jump) pegfile.Document {
	p, forwards := s.View.Forwards(s.Puzzle(), jumps)
	doc := pegfile.Document{Puzzle: p, Jumps: forwards, Remarks: map[int]string{}, Comments: map[int]string{}}
	entries := s.Remarks.Along(jumps)
	if s.InReverse() {
		slices.Reverse(entries)
	}
	for i, e := range entries {
		if e.Text != "" {
			doc.Remarks[i] = e.Text
		}
		if e.Comment != "" {
			doc.Comments[i] = e.Comment
		}
	}
	return doc
}
