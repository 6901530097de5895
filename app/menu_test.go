package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/wailsapp/wails/v2/pkg/menu/keys"
)

func TestNoMenuKeyIsTakenTwiceOrFromTheSystem(t *testing.T) {
	editing := []string{"Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+Y", "Ctrl+Z", "Ctrl+Shift+Z"}
	for system, taken := range map[string][]string{
		"linux":   editing,
		"windows": editing,
		"darwin":  {"Cmd+A", "Cmd+C", "Cmd+V", "Cmd+X", "Cmd+Z", "Cmd+Shift+Z", "Cmd+H", "Cmd+M", "Cmd+Q"},
	} {
		for _, heading := range newApp().newMenuBar(system == "darwin").Items {
			if heading.SubMenu == nil { // a role
				continue
			}
			for _, item := range heading.SubMenu.Items {
				if item.Accelerator != nil {
					key := keys.Stringify(item.Accelerator, system)
					assert.NotContains(t, taken, key, "%s on %s", item.Label, system)
					taken = append(taken, key)
				}
			}
		}
	}
}
