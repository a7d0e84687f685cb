LINT_VERSION := v2.15.0
LINT := .build/golangci-lint-$(LINT_VERSION)/golangci-lint
BROWSER_PACKAGES := playwright-core@1.66.1 axe-core@4.14.1
BROWSER_TOOLS := .build/browser/node_modules
SLOW_FIRST := @echo "The first build compiles the window's toolkit, and takes a few minutes."

.PHONY: run build test test-long test-browser lint bench fuzz package package-linux package-windows package-darwin icon gif translations clean

run: build ## Open the window; PUZZLE=id or PUZZLE=file opens that puzzle
	.build/pegsolitaire $(if $(PUZZLE),"$(PUZZLE)")

build: ## Build both programs in .build
	@.scripts/deps run
	$(SLOW_FIRST)
	go build -o .build/ . ./solver/cmd/pegsolve

# The ci tag swaps OpenGL for a software driver, which spares -race a second long build.
test: ## Run the tests, and then those with goroutines again under the race detector
	@.scripts/deps test
	$(SLOW_FIRST)
	go test -timeout 30m ./...
	GORACE=atexit_sleep_ms=0 go test -timeout 30m -tags ci -race -short ./solver/... ./gui $(addprefix ./gui/internal/,chooser job printout sound store)

test-long: test-browser ## Reproduce the published counts and the pars, which take minutes
	@.scripts/deps test
	go test -timeout 60m -v ./solver ./solver/internal/verdict/race -long
	go test -timeout 60m -v ./model/catalog -long

test-browser: $(BROWSER_TOOLS) ## Drive and print the exported pages in headless Chromium, and check them with axe-core
	@.scripts/deps browser
	go build -o .build/ ./solver/cmd/pegsolve
	NODE_PATH="$(abspath $(BROWSER_TOOLS))" PEGSOLVE="$(abspath .build/pegsolve)" node solver/teach/handout/testdata/browser.test.cjs

$(BROWSER_TOOLS):
	@.scripts/deps browser
	npm install --prefix $(dir $@) --no-package-lock --no-audit --no-fund --ignore-scripts $(BROWSER_PACKAGES)

# The second run is for the tests of the real window, which the ci tag leaves out, and for a folder that ./... skips.
lint: $(LINT) ## Lint everything, and type-check for all three systems
	@.scripts/deps run
	$(LINT) run --build-tags ci ./...
	$(LINT) run . ./.scripts/typecheck
	GOOS=windows $(LINT) run --build-tags ci ./...
	CGO_ENABLED=0 GOOS=linux go vet -tags ci ./...
	CGO_ENABLED=0 GOOS=windows go vet -tags ci ./...
	go run ./.scripts/typecheck darwin arm64
	go run ./.scripts/typecheck darwin amd64

$(LINT):
	GOBIN="$(abspath $(dir $@))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: ## Measure speed and memory
	go test -tags ci -p 1 -run '^$$' -bench . -benchtime 500ms ./solver/... ./gui/...
	go test -run '^$$' -bench . -benchtime 3x ./model/...

fuzz: ## Fuzz the two readers, for ten minutes each
	go test ./model/pegfile -run '^$$' -fuzz '^FuzzParse$$' -fuzztime 10m -fuzzminimizetime 1s
	go test ./model/pegfile -run '^$$' -fuzz '^FuzzParseMoves$$' -fuzztime 10m -fuzzminimizetime 1s

HOST := $(shell go env GOHOSTOS)
package: package-$(HOST) $(if $(filter linux,$(HOST)),package-windows) ## Build the archives in .build/dist

package-linux package-darwin:
	@.scripts/deps package
	.scripts/package $(@:package-%=%)

package-windows:
	@.scripts/deps windows
	.scripts/package windows

icon: ## Render the icon from its SVG; needs rsvg-convert
	rsvg-convert -w 512 -h 512 themes/icon.svg -o themes/icon.png

gif: ## Paint the README's replay
	go run ./gui/internal/film/readme > docs/replay.gif

translations: ## Rewrite en.json from the strings in the source
	go test -tags ci ./gui/internal/i18n -update

clean:
	rm -rf .build
