package session

import (
	"slices"

	"pegsolitaire/model"
)

// History returns the commands that move through the game's lines. Each ends the mode on show.
func (s *Session) History() Playing { return Playing{s} }

// CanRedo reports whether Redo would change anything.
func (s *Session) CanRedo() bool { return s.mode.InPlay() && s.Game.CanRedo() }

// Redo repeats the jump or restart that Undo took back.
func (s *Session) Redo() { s.end(s.History().travel(s.Game.Redo)) }

// travel moves through the history, and returns the event for that.
func (p Playing) travel(move func()) Event {
	s := p.session
	attempt, _ := s.Game.Attempt()
	before := s.Game.Jumps()
	s.Score.StopClock()
	move()
	s.moved()
	after := s.Game.Jumps()
	shared := min(len(before), len(after))
	if now, _ := s.Game.Attempt(); now != attempt || !slices.Equal(before[:shared], after[:shared]) {
		return Changed{}
	}
	longer := before
	if len(after) > shared {
		longer = after
	}
	return p.wonOr(stepped(longer, len(before), len(after)))
}

// GoTo shows the line in play after its first n jumps.
func (p Playing) GoTo(n int) {
	p.session.end(p.travel(func() { p.session.Game.GoTo(n) }))
}

// Follow puts another line in play, and shows it after its first n jumps.
func (p Playing) Follow(line model.Branch, n int) {
	game := p.session.Game
	p.session.end(p.travel(func() {
		game.Follow(line.End)
		game.GoTo(n)
	}))
}

// TurnLine goes to the end of the next line, or with -1 the previous one, wrapping round.
func (p Playing) TurnLine(by int) {
	game := p.session.Game
	ends, inPlay := game.Lines()
	end := ends[(inPlay+by+len(ends))%len(ends)]
	p.session.end(p.travel(func() { game.Follow(end) }))
}

// DeleteLine deletes the line in play.
func (p Playing) DeleteLine() {
	p.travel(p.session.Game.DeleteLine)
	p.session.end(LineDeleted{})
}

// RestoreLine brings back the line that was deleted last.
func (p Playing) RestoreLine() { p.session.end(p.travel(p.session.Game.Restore)) }
