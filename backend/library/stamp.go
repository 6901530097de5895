package library

import "context"

// Stamp is a random word that changes whenever a story leaves the library.
func (l *Library) Stamp(ctx context.Context) (stamp string, err error) {
	err = l.db.QueryRowContext(ctx, `SELECT stamp FROM library`).Scan(&stamp)
	return stamp, l.explain(err)
}
