package i18n_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver/generate"
)

var update = flag.Bool("update", false, "rewrite en.json")

// forms holds a message by its plural forms. One without them has only "other", and is written as a string.
type forms map[string]string

func (f forms) MarshalJSON() ([]byte, error) {
	if len(f) == 1 {
		return json.Marshal(f["other"])
	}
	return json.Marshal(map[string]string(f))
}

func (f *forms) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*f = forms{"other": text}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(f))
}

type section map[string]forms

func (s section) add(texts ...string) {
	for _, text := range texts {
		s[text] = forms{"other": text}
	}
}

// collect adds a call's message, if it is one of ours. One that is not a literal is added as "".
func (s section) collect(call *ast.CallExpr) {
	name := ""
	if selector, is := call.Fun.(*ast.SelectorExpr); is {
		name = selector.Sel.Name
	} else if ident, is := call.Fun.(*ast.Ident); is {
		name = ident.Name
	}
	literal := func(i int) (text string) {
		// A long message is a sum of literals.
		if sum, err := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(call.Args[i])); err == nil && sum.Value != nil {
			text, _ = strconv.Unquote(sum.Value.ExactString())
		}
		return text
	}
	switch name {
	case "T":
		s.add(literal(0))
	case "InSense":
		s[literal(0)+" ("+literal(1)+")"] = forms{"other": literal(0)}
	case "N":
		s[literal(2)] = forms{"one": literal(1), "other": literal(2)}
	}
}

func windowMessages(t *testing.T) section {
	messages := section{}
	read := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		for node := range ast.Preorder(file) {
			if call, is := node.(*ast.CallExpr); is {
				messages.collect(call)
			}
		}
		return err
	}
	err := errors.Join(filepath.WalkDir("../..", read), filepath.WalkDir("../../../solver/teach", read))
	messages.add(pegfile.FaultFormats()...)
	for _, l := range course.Lessons() {
		messages.add(l.Syllabus.Title, cmp.Or(l.Chapter, l.Title), l.Title, l.Text)
	}
	if _, computed := messages[""]; err != nil || computed {
		t.Fatalf("a message is not a literal, or: %v", err)
	}
	return messages
}

func patternOf(text string) string {
	pattern, _ := i18n.Pattern(text)
	return pattern
}

// puzzleMessages lists texts that share a pattern as that pattern.
func puzzleMessages() section {
	texts, shared, messages := section{}, map[string]int{}, section{}
	for _, s := range catalog.Shelves() {
		texts.add(s.Name, s.About)
		for _, e := range s.Entries {
			texts.add(e.Puzzle.Name, e.Puzzle.About)
		}
	}
	for text := range texts {
		shared[patternOf(text)]++
	}
	for text := range texts {
		if shared[patternOf(text)] > 1 {
			text = patternOf(text)
		}
		messages.add(text)
	}
	messages.add(words.GivenNames...)
	messages.add(words.MistakeAbout)
	daily, rating := generate.Daily(time.Time{})
	random, randomRating, _ := generate.Random(daily.Board, rating, 1)
	for d := range generate.Expert + 1 {
		messages.add(strings.Replace(daily.About, rating.String(), d.String(), 1))
		messages.add(strings.Replace(patternOf(random.About), randomRating.String(), d.String(), 1))
	}
	return messages
}

func TestEnglishListsEveryMessage(t *testing.T) {
	want, err := json.MarshalIndent(map[string]section{"window": windowMessages(t), "puzzles": puzzleMessages()}, "", " ")
	want = append(want, '\n')
	if *update && err == nil {
		err = os.WriteFile("translations/en.json", want, 0o644)
	}
	if got, _ := os.ReadFile("translations/en.json"); err != nil || !bytes.Equal(got, want) {
		t.Errorf(`translations/en.json is out of date: run "make translations" (%v)`, err)
	}
}
