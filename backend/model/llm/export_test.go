package llm

import "time"

// SetPatience must come before the first call.
func (c *Client) SetPatience(patience time.Duration) { c.patience = patience }
