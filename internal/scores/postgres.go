package scores

import (
	"cmp"
	"context"
	"crypto/tls"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// lockSchema makes other processes' migrations wait, by a number that all replicas share. It also
// limits the wait for a table, because the other replicas' queries queue behind that wait.
const lockSchema = `SELECT pg_advisory_xact_lock(1835104869); SET LOCAL lock_timeout = '100ms';`

func isLockTimeout(err error) bool {
	answer, ok := errors.AsType[*pgconn.PgError](err)
	return ok && answer.Code == "55P03"
}

// hasStrayAt finds a URL whose password has an unescaped @, /, ? or #. Part of such
// a password would be taken for the host or the database.
func hasStrayAt(url string) bool {
	_, rest, _ := strings.Cut(url, "://")
	return strings.ContainsAny(rest[:max(0, strings.LastIndex(rest, "@"))], "@/?#")
}

func openPostgres(url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || hasStrayAt(url) { // err may quote the password
		return nil, errors.New("the URL is not valid. Write it as postgres://user:password@host:5432/database, " +
			"with %40 for @, %2F for /, %3F for ?, %23 for # and %25 for % in the password, and check its options")
	}
	// The pool also connects in the background, where no operation's time limit applies.
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 5*time.Second)
	// This mode takes one round trip for any query. It prepares no named statements,
	// which PgBouncer in transaction mode would mix up between its clients.
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	// A ping would cost most presses a second round trip. Store.run replaces dead connections.
	neverPing := stdlib.OptionShouldPing(func(context.Context, stdlib.ShouldPingParams) bool { return false })
	db := stdlib.OpenDB(*config, neverPing)
	db.SetMaxOpenConns(8)
	db.SetMaxIdleConns(8)
	db.SetConnMaxIdleTime(time.Minute) // some hosted databases sleep only while nobody is connected
	return &Store{backend: backend{
		name:   fmt.Sprintf("PostgreSQL database %s on %s:%d", config.Database, config.Host, config.Port),
		reader: db, writer: db,
		connectTimeout: config.ConnectTimeout,
		timeout:        2 * time.Second,
		idleCheck:      time.Hour,
		batchLines:     1000,
		lockSchema:     lockSchema,
		placeholder:    func(n int) string { return fmt.Sprint("$", n) },
		runAtomically:  sendBatch,
		rejected:       postgresRejected,
		diagnose:       diagnosePostgres,
	}}, nil
}

// sendBatch takes one round trip. PostgreSQL runs a batch as one transaction.
func sendBatch(ctx context.Context, conn *sql.Conn, statements []statement) error {
	var batch pgx.Batch
	for _, st := range statements {
		if queued := batch.Queue(st.query, st.args...); st.dest != nil {
			queued.QueryRow(func(row pgx.Row) error { return row.Scan(st.dest...) })
		}
	}
	return conn.Raw(func(c any) error { return c.(*stdlib.Conn).Conn().SendBatch(ctx, &batch).Close() })
}

// postgresRejected leaves out a server that is stopping, and a pooler that has lost its
// server (class 08). Either may report that after the commit.
func postgresRejected(err error) bool {
	answer, ok := errors.AsType[*pgconn.PgError](err)
	return ok && answer.SeverityUnlocalized == "ERROR" && !strings.HasPrefix(answer.Code, "08")
}

const checkServer = "Check that PostgreSQL is running, and the URL's host and port"

var errNoConnection = &fault{
	cause: "the connection to PostgreSQL failed", remedy: checkServer + ", and its sslmode and other options",
}

// diagnosePostgres has its own words for each cause, because those of pgx and of the
// server quote the URL's user, host, database and options.
func diagnosePostgres(err error) *fault {
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok {
		return diagnoseAnswer(answer)
	}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, lookup := errors.AsType[*net.DNSError](err)
	_, certificate := errors.AsType[*tls.CertificateVerificationError](err)
	network, _ := errors.AsType[*net.OpError](err)
	switch {
	case lookup:
		return &fault{cause: "the URL's host was not found", remedy: "Check its spelling, and this machine's DNS"}
	case certificate:
		return &fault{
			cause:  "PostgreSQL's certificate is not trusted, or is for another host",
			remedy: "Check the URL's host, and give your provider's CA certificate as sslrootcert",
		}
	case pgconn.Timeout(err), errors.Is(err, context.DeadlineExceeded):
		return &fault{
			cause:  "PostgreSQL did not answer in time",
			remedy: checkServer + ", and that no firewall blocks it and no other session locks its tables",
		}
	case network != nil && network.Op == "dial":
		return &fault{cause: "nothing accepts connections at the URL's host and port", remedy: checkServer}
	case connecting:
		return errNoConnection
	case network != nil, errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, pgconn.ErrConnClosed):
		return &fault{cause: "the connection to PostgreSQL was lost", remedy: checkServer}
	}
	return nil
}

func diagnoseAnswer(answer *pgconn.PgError) *fault {
	// An answer is known by the start of its SQLSTATE. PgBouncer has one code for all of
	// its own errors, so those are known by their words.
	has := func(code string) bool { return strings.HasPrefix(answer.Code, code) }
	poolerSays := func(words string) bool { return has("08P01") && strings.Contains(answer.Message, words) }
	state := " (SQLSTATE " + answer.Code + ")"
	temporary := func(cause, remedy string) *fault { return &fault{cause: cause + state, remedy: remedy} }
	permanent := func(cause, remedy string) *fault {
		return &fault{cause: cause + state, remedy: remedy, permanent: true}
	}
	switch {
	case has("21"), has("22") && answer.Severity == "ERROR", has("23"):
		return nil // a fault of the data, in an import
	case has("28"), poolerSays("authentication failed"), poolerSays("no such user"), poolerSays(`role "`):
		return permanent("PostgreSQL refused the login",
			"Check the URL's user and password, with a plain : between them, and its sslmode")
	case has("3D"), poolerSays("no such database"), poolerSays(`" does not exist`):
		return permanent("PostgreSQL has no database of the name in the URL",
			"Create it, or correct the name. The first option after it needs a ?, and further ones a &")
	case has("42704"), has("22023"), poolerSays("unsupported startup parameter"):
		return permanent("PostgreSQL or its pooler does not accept one of the URL's options",
			"Correct it or leave it out. mazebot needs no option for PgBouncer")
	case has("42P01"):
		return permanent("mazebot's tables are not in this PostgreSQL database", "Check the database's name in the URL")
	case has("42"), has("3F"):
		return permanent("PostgreSQL does not let mazebot create or use its tables",
			"Use a database that is mazebot's alone and that the URL's user owns, and check any search_path")
	case has("53100"):
		return temporary("PostgreSQL's disk is full", "Free some space there")
	case has("53300"), poolerSays("no more connections"):
		return temporary("PostgreSQL has too many connections",
			"Raise its limit, or close other clients. Each replica uses up to 8")
	case has("25006"):
		return temporary("the PostgreSQL database is read-only",
			"Give the URL of the primary server, and check that it is within its storage quota")
	case has("55P03"):
		return temporary("another session holds a lock on mazebot's tables",
			"Let it finish, or end it. It may be an export that is still being read, or pg_dump")
	case has("57P"):
		return temporary("PostgreSQL is starting or stopping", "Wait for it to start")
	}
	return temporary("PostgreSQL or its pooler reported an error", "See its log")
}
