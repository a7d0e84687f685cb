package job

import (
	"errors"
	"flag"
	"testing"
	"time"

	"pgregory.net/rapid"

	"pegsolitaire/solver"
)

// idleRunner never runs its work, so that a job lasts until it is dropped.
func idleRunner(free func() (int64, error)) *Runner {
	return NewRunner(Config{
		FreeMemory: free,
		Go:         func(func()) {},
		After:      func(time.Duration, func()) func() bool { return func() bool { return true } },
	})
}

func TestSearchesTogetherKeepWithinHalfOfTheFreeMemory(t *testing.T) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		free := rapid.Int64Range(512<<20, 16<<30).Draw(t, "free")
		var used int64
		r := idleRunner(func() (int64, error) { return free - used, nil })
		tasks := []*Task{r.Task(), r.Task(), r.Task(), r.Task()}
		limits := make([]int64, len(tasks))
		for range 30 {
			i := rapid.IntRange(0, len(tasks)-1).Draw(t, "task")
			wanted := rapid.SampledFrom([]int64{0, SmallMemory, solver.DefaultMemory}).Draw(t, "wanted")
			if wanted == 0 {
				tasks[i].Drop()
				limits[i] = 0
			} else {
				limits[i] = r.Limits(time.Second, wanted, rapid.IntRange(0, 3).Draw(t, "patience")).Memory
				tasks[i].Go(func(*Job) {})
			}
			used = 0
			for _, limit := range limits {
				used += withBuffers(limit)
			}
			if used > free/2+int64(len(tasks))*withBuffers(leastMemory) {
				t.Fatalf("%v take %d of %d bytes", limits, used, free)
			}
		}
	})
}

func TestASearchGetsWhatCanBeSpared(t *testing.T) {
	for _, c := range []struct {
		free int64
		err  error
		want int64
	}{
		{free: 16 << 30, want: 2 << 30},
		{free: 3 << 30, want: 1 << 30},
		{free: 0, want: leastMemory},
		{err: errors.ErrUnsupported, want: 2 << 30},
	} {
		r := idleRunner(func() (int64, error) { return c.free, c.err })
		task := r.Task()
		for range 2 {
			if got := r.Limits(time.Second, SmallMemory, 3).Memory; got != c.want {
				t.Errorf("%+v: got %d", c, got)
			}
			task.Go(func(*Job) {})
			task.Drop()
		}
	}
}
