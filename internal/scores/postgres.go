package scores

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// strayAt matches a URL whose password has an unescaped @, /, ? or #. Part of such
// a password would be taken for the host or the database, and be logged as one.
var strayAt = regexp.MustCompile(`://.*[@/?#].*@`)

func openPostgres(url string) (backend, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || strayAt.MatchString(url) { // err may quote the password
		return backend{}, errors.New("the URL is not valid. Write it as postgres://user:password@host:5432/database, " +
			"with %40 for @, %2F for /, %3F for ?, %23 for # and %25 for % in the password, and check its options")
	}
	// The pool also connects in the background, where no operation's time limit applies.
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 5*time.Second)
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(8)
	db.SetMaxIdleConns(8)
	return backend{
		name:   fmt.Sprintf("PostgreSQL database %s on %s:%d", config.Database, config.Host, config.Port),
		reader: db, writer: db,
		timeout:    2 * time.Second,
		remedy:     "Check that PostgreSQL is running and has free space, and the URL's host and port",
		lockSchema: `SELECT pg_advisory_xact_lock(1835104869);`, // any number that all replicas share
		dialect:    strings.NewReplacer(" WITHOUT ROWID", "").Replace,
		diagnose:   diagnosePostgres,
	}, nil
}

func diagnosePostgres(err error) error {
	cause, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return nil
	}
	switch cause.Code[:min(2, len(cause.Code))] { // the SQLSTATE class
	case "28":
		return fmt.Errorf("PostgreSQL refused the login: %s. Check the URL's user and password", cause.Message)
	case "3D":
		return fmt.Errorf("PostgreSQL says: %s. Create it, or correct the name in the URL", cause.Message)
	case "3F", "42":
		return fmt.Errorf("PostgreSQL says: %s. Check the URL's options, and use a database "+
			"that is mazebot's alone and that the URL's user owns", cause.Message)
	}
	return nil
}
