package process

import (
	"os/exec"
	"sync"
)

// running holds the group of every program that has not ended yet.
var running = registry{groups: map[*group]bool{}}

type registry struct {
	sync.Mutex
	groups map[*group]bool
}

// EndAll ends every running program and its children at once. It is for
// quitting, when nobody waits for a cancelled [Run] to do so.
func EndAll() {
	running.Lock()
	defer running.Unlock()
	for group := range running.groups {
		group.end()
	}
}

func (r *registry) start(command *exec.Cmd) (*group, error) {
	r.Lock()
	defer r.Unlock()
	group, err := startGroup(command)
	if err != nil {
		return nil, err
	}
	r.groups[group] = true
	return group, nil
}

func (r *registry) release(group *group) {
	r.Lock()
	defer r.Unlock()
	delete(r.groups, group)
	group.close()
}
