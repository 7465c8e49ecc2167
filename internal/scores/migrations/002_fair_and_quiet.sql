-- New columns go last and default to zero, so that an export can read a database without them.

-- In Unix milliseconds. It orders the names that share a place.
ALTER TABLE attempts ADD COLUMN finished_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN unlisted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE schedules ADD COLUMN role TEXT NOT NULL DEFAULT '';

-- The rows of the next two tables last only while their date is open. None of the three is exported.

-- The results that were posted. best is the score of one that was announced as the server's best.
CREATE TABLE shares (
    member TEXT NOT NULL,
    day    INTEGER NOT NULL,
    server TEXT NOT NULL,
    best   INTEGER,
    PRIMARY KEY (member, day, server),
    UNIQUE (server, day, best),
    FOREIGN KEY (member, day) REFERENCES attempts ON DELETE CASCADE
) WITHOUT ROWID;

-- What remains of an attempt that its member deleted: a keyed hash of the member and the date.
CREATE TABLE deleted_attempts (
    day  INTEGER NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (day, hash)
) WITHOUT ROWID;

CREATE TABLE hash_key (secret TEXT NOT NULL);
INSERT INTO hash_key VALUES ('{random}');
