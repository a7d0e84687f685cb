package i18n

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pegsolitaire/gui/internal/course"
	"pegsolitaire/model/pegfile"
)

var update = flag.Bool("update", false, "rewrite the English files")

// message is spelled as go-i18n reads it.
type message struct {
	One   string `json:"one,omitempty"`
	Other string `json:"other"`
}

// collect adds a call's message, if it is one of ours with literal text.
func collect(messages map[string]message, call *ast.CallExpr) {
	name := ""
	if selector, is := call.Fun.(*ast.SelectorExpr); is {
		name = selector.Sel.Name
	} else if ident, is := call.Fun.(*ast.Ident); is {
		name = ident.Name
	}
	literal := func(i int) (text string) {
		if lit, is := call.Args[i].(*ast.BasicLit); is {
			text, _ = strconv.Unquote(lit.Value)
		}
		return text
	}
	switch name {
	case "T":
		messages[keyPrefix+literal(0)] = message{Other: literal(0)}
	case "N":
		messages[keyPrefix+literal(2)] = message{literal(1), literal(2)}
	}
}

func TestEnglishListsEveryMessage(t *testing.T) {
	messages := map[string]message{}
	read := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		for node := range ast.Preorder(file) {
			if call, is := node.(*ast.CallExpr); is {
				collect(messages, call)
			}
		}
		return err
	}
	err := errors.Join(filepath.WalkDir("../..", read), filepath.WalkDir("../../../solver/teach", read))
	if _, computed := messages[keyPrefix]; err != nil || computed {
		t.Fatalf("a message is not a literal, or: %v", err)
	}
	texts := pegfile.FaultFormats()
	for _, l := range course.Lessons() {
		texts = append(texts, l.Chapter, l.Title, l.Text)
	}
	wantFile(t, "en.json", messages, texts)
}

// wantFile checks that a file holds just these messages and plain texts.
func wantFile(t *testing.T, name string, messages map[string]message, texts []string) {
	for _, text := range texts {
		messages[keyPrefix+text] = message{Other: text}
	}
	want, err := json.MarshalIndent(messages, "", " ")
	if want = append(want, '\n'); *update && err == nil {
		err = os.WriteFile("translations/"+name, want, 0o644)
	}
	if got, _ := os.ReadFile("translations/" + name); err != nil || !bytes.Equal(got, want) {
		t.Errorf(`translations/%s is out of date: run "make translations" (%v)`, name, err)
	}
}

func TestValuesStayText(t *testing.T) {
	if got := T("Boards: %s", "{{.Name}} %d"); got != "Boards: {{.Name}} %d" {
		t.Error(got)
	}
	if got := N(1, "%d peg", "%d pegs") + ", " + N(2, "%d peg", "%d pegs") + ", " + Grouped(uint64(1234567)); got != "1 peg, 2 pegs, 1,234,567" {
		t.Error(got)
	}
}
