// Typecheck checks the module's packages and their tests for another system, without that system's C compiler:
//
//	go run ./.scripts/typecheck darwin arm64
//
// "go vet" cannot, because it runs cgo. Here all that C declares is taken on trust.
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// listed is a package as "go list" describes it.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	// ImportMap leads to vendored packages, and to those that are built with their tests.
	ImportMap map[string]string
	Module    struct{ Main bool }
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("Usage: typecheck GOOS GOARCH")
	}
	system, processor := os.Args[1], os.Args[2]
	packages, err := list(system, processor)
	if err != nil {
		log.Fatal(err)
	}
	c := checker{
		files:   token.NewFileSet(),
		sizes:   types.SizesFor("gc", processor),
		checked: map[string]*types.Package{"unsafe": types.Unsafe},
	}
	for _, p := range packages {
		// The main package of a test is made by the go command.
		if p.ImportPath != "unsafe" && !strings.HasSuffix(p.ImportPath, ".test") {
			c.check(p)
		}
	}
	if c.faults != nil {
		slices.Sort(c.faults)
		log.Fatal(strings.Join(slices.Compact(c.faults), "\n"))
	}
}

// list returns the module's packages with all that they need, each after those that it imports.
func list(system, processor string) (packages []listed, err error) {
	command := exec.Command("go", "list", "-deps", "-test", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap,Module", "./...")
	command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=1")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	decoder := json.NewDecoder(bytes.NewReader(out))
	for decoder.More() {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}

type checker struct {
	files   *token.FileSet
	sizes   types.Sizes
	checked map[string]*types.Package
	faults  []string
}

// check reports faults only in our own packages. Of the others it needs just the declarations.
func (c *checker) check(p listed) {
	report := func(err error) {
		if p.Module.Main {
			c.faults = append(c.faults, err.Error())
		}
	}
	var files []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		file, err := parser.ParseFile(c.files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			log.Fatal(err)
		}
		files = append(files, file)
	}
	config := types.Config{
		FakeImportC:      true,
		IgnoreFuncBodies: !p.Module.Main,
		Importer:         importer{c.checked, p.ImportMap},
		Sizes:            c.sizes,
		Error:            report,
	}
	path, _, _ := strings.Cut(p.ImportPath, " ") // a test's variant has the test's name after it
	c.checked[p.ImportPath], _ = config.Check(path, c.files, files, nil)
}

// importer gives one package those that it imports.
type importer struct {
	checked map[string]*types.Package
	renamed map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	p := i.checked[cmp.Or(i.renamed[path], path)]
	if p == nil {
		return nil, errors.New("it was not listed")
	}
	return p, nil
}
