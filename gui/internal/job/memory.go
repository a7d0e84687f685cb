package job

import "github.com/shirou/gopsutil/v4/mem"

const (
	// SmallMemory keeps a search that the player did not ask for, with its buffers, within 256 MiB.
	SmallMemory = 216 << 20
	maxMemory   = 2 << 30
	// leastMemory is given even when none is left, since a limit of zero stands for the solver's default.
	leastMemory = 1 << 20
)

// FreeMemory returns how many bytes the system can spare without swapping.
func FreeMemory() (int64, error) {
	memory, err := mem.VirtualMemory()
	if err != nil {
		return 0, err
	}
	return int64(memory.Available), nil
}

// budget keeps the searches that run at one time, all together, within half of the free memory.
type budget struct {
	free func() (int64, error)
	// total is half of what was free before the running searches began to use it.
	total int64
	held  map[*Task]int64
	// promised is the largest grant since a job was last started, and so belongs to the next.
	promised int64
	// last is the latest grant.
	last int64
}

// withBuffers returns what a search takes from the system, beyond the tables that its limit counts.
func withBuffers(limit int64) int64 { return limit + limit/5 }

// grant returns as much of the memory that a search wants as can be spared.
func (b *budget) grant(wanted int64) int64 {
	if b.free == nil {
		return wanted
	}
	free, err := b.free()
	if err != nil {
		return wanted
	}
	var held int64
	for _, limit := range b.held {
		held += withBuffers(limit)
	}
	if held == 0 {
		b.total = free / 2
	} else {
		b.total = min(b.total, (free+held)/2) // other programs may have grown meanwhile
	}
	// With its buffers this is four fifths of what is left, which leaves room for the next search.
	spare := (b.total - held) * 2 / 3
	b.last = min(wanted, max(leastMemory, spare-spare%leastMemory))
	b.promised = max(b.promised, b.last)
	return b.last
}

// hold charges a task for the job that it is starting. A job that asked for no limits
// may be carrying on with those of a small search, or be one with fixed limits of its own.
func (b *budget) hold(t *Task) {
	b.held[t] = b.promised
	if b.promised == 0 {
		b.held[t] = min(b.last, SmallMemory)
	}
	b.promised = 0
}

func (b *budget) release(t *Task) { delete(b.held, t) }
