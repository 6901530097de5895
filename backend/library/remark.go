package library

import (
	"context"
	"strings"
)

// SetRemark gives a story a person's own note, or none.
func (l *Library) SetRemark(ctx context.Context, id, remark string) error {
	return l.exec(ctx, `UPDATE stories SET remark = ? WHERE id = ?`, remark, id)
}

// joinedRemarks is the note of a story that has taken in its draft. It may pass the limit, so that no word is lost.
func joinedRemarks(earlier, draft string) string {
	if strings.Contains(draft, earlier) {
		return draft
	}
	if strings.Contains(earlier, draft) {
		return earlier
	}
	return earlier + "\n\n" + draft
}
