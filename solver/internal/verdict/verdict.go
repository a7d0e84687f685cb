// Package verdict holds what every engine answers with.
package verdict

// Proof is an argument that a finish cannot be reached, the simplest first.
type Proof uint8

// The proofs.
const (
	None Proof = iota
	NoJumps
	Class
	Pagoda
	WholeNumbers
	Search
	Unsatisfiable
	Marks // the marked pegs cannot all be in the finish
)

// Answer is a solution, a proof that there is none, or neither.
type Answer struct {
	Solved bool
	Lines  []uint16 // the solution, as topology line numbers
	Proof  Proof
}

// Decided reports whether the answer is a solution or a proof.
func (a Answer) Decided() bool { return a.Solved || a.Proof != None }
