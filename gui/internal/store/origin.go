package store

import (
	"crypto/sha256"
	"encoding/hex"

	"pegsolitaire/model"
)

// OriginKind is a kind of place that a game can come from.
type OriginKind string

// The kinds. A Loose game, such as one on a pasted board, came from no place that lasts.
const (
	Loose   OriginKind = ""
	BuiltIn OriginKind = "built-in"
	Daily   OriginKind = "daily"
	MyBoard OriginKind = "board"
	InPack  OriginKind = "pack"
	InFile  OriginKind = "file"
)

// Origin is where a game came from.
type Origin struct {
	Kind OriginKind `json:"kind"`
	// ID is the catalogue id, the date, the board's id, the name of the pack's file, or the file's path.
	ID string `json:"id"`
	// Number is the puzzle's place in its pack, from 1. It is only a hint, since a pack can be updated.
	Number int `json:"number,omitempty"`
}

// FromCatalog returns the origin of a built-in puzzle.
func FromCatalog(id string) Origin { return Origin{Kind: BuiltIn, ID: id} }

// CatalogID is empty unless the puzzle is a built-in one.
func (o Origin) CatalogID() string {
	if o.Kind != BuiltIn {
		return ""
	}
	return o.ID
}

// PuzzleKey identifies a problem, whatever it is called. It is stored, so it must never change.
func PuzzleKey(p model.Puzzle) string { return digest(p.Spelling()) }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:10])
}

// gameID tells one stored game from another.
type gameID struct {
	puzzle   model.Puzzle
	origin   Origin
	reversed bool
}

// key begins the names of the game's files. It is stored, so it must never change.
func (id gameID) key() string {
	var key string
	switch id.origin.Kind {
	case BuiltIn:
		key = digest("catalog " + PuzzleKey(id.puzzle))
	case Loose:
		key = digest("named " + PuzzleKey(id.puzzle) + id.puzzle.Name)
	default:
		key = placedPrefix(id.puzzle) + digest(string(id.origin.Kind) + " " + id.origin.ID)[:10]
	}
	if id.reversed {
		return digest("reversed " + key)
	}
	return key
}

// placedPrefix begins the key of a problem's game from any daily, board, pack or file.
func placedPrefix(p model.Puzzle) string { return PuzzleKey(p)[:10] }
