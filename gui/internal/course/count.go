package course

// DoneCount counts the lessons that the player has completed.
func (c *Course) DoneCount() (done int) {
	for _, l := range Lessons() {
		if c.Done(l) {
			done++
		}
	}
	return done
}
