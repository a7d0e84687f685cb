// Package pegfile reads and writes .peg files, and reads the boards and move
// lists that people keep in other forms.
package pegfile
