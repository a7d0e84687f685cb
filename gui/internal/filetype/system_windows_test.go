package filetype

import (
	"errors"
	"testing"

	"golang.org/x/sys/windows/registry"
)

const (
	free  = ".pegsolitaire-test-free"
	taken = ".pegsolitaire-test-taken"
)

// testClass has names of its own, so that the tests leave the real association alone.
func testClass(t *testing.T) class {
	c := class{id: "PegSolitaire.Test", program: `C:\Jeux à moi\pegsolitaire.exe`, extensions: []string{free, taken}}
	t.Cleanup(func() {
		_ = c.Unregister()
		for _, extension := range c.extensions {
			_ = registry.DeleteKey(registry.CURRENT_USER, classes+extension+`\OpenWithProgids`)
			_ = registry.DeleteKey(registry.CURRENT_USER, classes+extension)
			_ = registry.DeleteKey(registry.CURRENT_USER, userChoices+extension+`\UserChoice`)
			_ = registry.DeleteKey(registry.CURRENT_USER, userChoices+extension)
		}
	})
	return c
}

func TestRegisteringCanBeUndone(t *testing.T) {
	c := testClass(t)
	if err := write(classes+taken, "", "Another.Class"); err != nil || c.Registered() {
		t.Fatalf("at first: %v", err)
	}
	if err := errors.Join(c.Register("Game"), c.Register("Game")); err != nil || !c.Registered() {
		t.Fatalf("not registered: %v", err)
	}
	if got := read(c.key()+`\shell\open\command`, ""); got != `"C:\Jeux à moi\pegsolitaire.exe" "%1"` {
		t.Errorf("the command is %s", got)
	}
	moved := c
	moved.program = `D:\pegsolitaire.exe`
	if moved.Registered() {
		t.Error("a copy elsewhere counts as registered")
	}
	if err := errors.Join(c.Unregister(), c.Unregister()); err != nil || c.Registered() {
		t.Fatalf("still registered: %v", err)
	}
	if read(classes+taken, "") != "Another.Class" || read(classes+free, "") != "" || read(c.key(), "") != "" {
		t.Error("the registry is not as it was")
	}
}

func TestThePlayersOwnChoiceIsReported(t *testing.T) {
	c := testClass(t)
	if err := write(userChoices+taken+`\UserChoice`, "ProgId", `Applications\notepad.exe`); err != nil {
		t.Skip("this Windows guards the key: ", err)
	}
	if err := c.Register("Game"); !errors.Is(err, ErrOverruled) {
		t.Errorf("got %v", err)
	}
}
