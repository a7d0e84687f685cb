package remarks

import (
	"maps"
	"strings"

	"pegsolitaire/model/pegfile"
)

// joined returns one text after another, unless the first has those words already.
func joined(first, second string) string {
	switch {
	case first == "":
		return second
	case second == "" || strings.Contains(" "+first+" ", " "+second+" "):
		return first
	}
	return first + " " + second
}

// said is what a file's lines say of one jump. Several of them may share it.
type said struct{ remark, comment string }

// gather returns, by index, what some lines say of each entry that they pass.
func (b *Book) gather(lines []pegfile.Line) map[int]said {
	all := map[int]said{}
	for _, line := range lines {
		for i, index := range b.trace(line.Jumps) {
			all[index] = said{joined(all[index].remark, line.Remarks[i]), joined(all[index].comment, line.Comments[i])}
		}
	}
	return all
}

// Read takes in a file's lines. A remark that only the file or only the player has changed
// is as that one has it. One that both have changed keeps the words of both.
func (b *Book) Read(lines []pegfile.Line) {
	for _, line := range lines {
		last := -1
		for i := range line.Notes() {
			last = max(last, i)
		}
		if last >= 0 {
			b.reach(line.Jumps[:last+1])
		}
	}
	for index, file := range b.gather(lines) {
		e := &b.entries[index]
		if e.Text == e.Filed {
			e.Text = file.remark
		} else if file.remark != e.Filed {
			e.Text = joined(e.Text, file.remark)
		}
		e.Filed = file.remark
		e.Comment = file.comment
	}
}

// Write makes the lines of a file say what the book does. A remark that differs
// goes to the first line that had one on that jump, or else the first that has the jump.
func (b *Book) Write(lines []pegfile.Line) {
	before := b.gather(lines)
	written := map[int]bool{}
	for n := range lines {
		line := &lines[n]
		remarks := map[int]string{}
		maps.Copy(remarks, line.Remarks)
		for i, index := range b.trace(line.Jumps) {
			text, old := b.entries[index].Text, before[index].remark
			switch {
			case text == old, old != "" && remarks[i] == "":
			case text == "" || written[index]:
				delete(remarks, i)
			default:
				remarks[i] = text
				written[index] = true
			}
		}
		line.Remarks = remarks
	}
}

// Saved takes in the lines of a file that has just been written. The remarks of a deleted line are kept for its return.
func (b *Book) Saved(lines []pegfile.Line) {
	for i := range b.entries {
		b.entries[i].Filed = b.entries[i].Text
	}
	b.Read(lines)
}
