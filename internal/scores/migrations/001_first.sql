-- A day is a calendar date, counted from 1970-01-01. A time is in Unix seconds.
-- WITHOUT ROWID is left out for PostgreSQL; the rest must suit both databases.

CREATE TABLE attempts (
    member  TEXT NOT NULL,
    day     INTEGER NOT NULL,
    par     INTEGER NOT NULL,
    moves   TEXT NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (member, day)
) WITHOUT ROWID;

CREATE TABLE players (
    server TEXT NOT NULL,
    member TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (server, member)
) WITHOUT ROWID;

CREATE INDEX players_by_member ON players (member);

-- An entry makes an attempt count in a server.
CREATE TABLE entries (
    server TEXT NOT NULL,
    day    INTEGER NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY (server, day, member),
    FOREIGN KEY (member, day) REFERENCES attempts ON DELETE CASCADE,
    FOREIGN KEY (server, member) REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;

CREATE INDEX entries_by_member ON entries (member, server, day);

CREATE TABLE schedules (
    server  TEXT NOT NULL PRIMARY KEY,
    channel TEXT NOT NULL,
    hour    INTEGER NOT NULL,
    zone    TEXT NOT NULL,
    paused  BOOLEAN NOT NULL
) WITHOUT ROWID;

CREATE INDEX schedules_by_zone ON schedules (zone, hour);

CREATE TABLE posts (
    server   TEXT NOT NULL REFERENCES schedules ON DELETE CASCADE,
    day      INTEGER NOT NULL,
    state    TEXT NOT NULL,
    retry_at BIGINT NOT NULL,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;

-- The servers that have data but not the bot, and when that was first seen.
CREATE TABLE removals (
    server TEXT NOT NULL PRIMARY KEY,
    since  BIGINT NOT NULL
) WITHOUT ROWID;
