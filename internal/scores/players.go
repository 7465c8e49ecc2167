package scores

import "context"

// A Player is a member as one server knows them.
type Player struct {
	Server   string `json:"server"` // empty outside a server
	Member   string `json:"member"`
	Name     string `json:"name"`
	Unlisted bool   `json:"unlisted,omitempty"` // an admin has removed them from the server's leaderboards
}

// Players returns those who have played in a server, by name.
func (s *Store) Players(ctx context.Context, server string) ([]Player, error) {
	query := stmt(`SELECT server, member, name, unlisted FROM players
		WHERE server = $1 ORDER BY LOWER(name), member`, server)
	return queryAll(ctx, s, query, (*Player).columns)
}

// SetUnlisted takes a player off their server's leaderboards, or puts them back. Their
// results are kept either way.
func (s *Store) SetUnlisted(ctx context.Context, p Player, unlisted bool) error {
	return s.transact(ctx, s.timeout,
		stmt(`UPDATE players SET unlisted = $1 WHERE server = $2 AND member = $3`, unlisted, p.Server, p.Member),
		// Another's finish with the same score can now be the server's best.
		stmt(`UPDATE shares SET best = NULL WHERE server = $1 AND member = $2`, p.Server, p.Member))
}
