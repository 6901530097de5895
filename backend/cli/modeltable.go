package cli

import (
	"cmp"
	"fmt"

	"storyshelf/backend/story"
)

func (c *cli) listModels(all []story.Model, machine story.Machine) {
	rows := [][]string{{"MODEL", "ROLE", "STATE", "DOWNLOAD", "DISK", "MEMORY", "READS/WRITES", "LICENCE"}}
	var used int64
	for _, m := range all {
		c.result(m, "")
		memory, speed := size(m.MemoryBytes), "-"
		if m.Warning != "" {
			memory += " (too much)"
		}
		if m.Speed != nil {
			speed = fmt.Sprintf("%.0f/%.1f tokens/s", m.Speed.Read, m.Speed.Write)
		}
		onDisk := m.DiskBytes + m.PartialBytes
		used += onDisk
		rows = append(rows, []string{m.ID, string(m.Role), modelState(m), size(m.DownloadBytes), size(onDisk), memory, speed, cmp.Or(m.Licence, "-")})
	}
	if c.json {
		return
	}
	c.table(rows)
	c.result(nil, fmt.Sprintf("\nThis machine has %s of memory.", size(machine.MemoryBytes)))
	if used > 0 {
		c.result(nil, fmt.Sprintf("The models take %s in %s.", size(used), machine.ModelFolder))
	}
}

func modelState(m story.Model) string {
	switch {
	case m.Installed && m.Current:
		return "in use"
	case m.Installed:
		return "installed"
	case m.PartialBytes > 0:
		return "paused"
	case m.Current:
		return "needed"
	default:
		return "-"
	}
}
