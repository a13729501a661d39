-- Written to run on SQLite and PostgreSQL alike. Ids are made by the server, and times are
-- milliseconds: since 1970, except in table_log and service_clock.

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    likeness TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    -- Marks browsers that have signed in before. It opens nothing; it earns them their own limit.
    device_key TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account_id, created_at);

-- The truth about each table. The key lets only one writer add each entry.
CREATE TABLE table_log (
    table_id BIGINT NOT NULL,
    entry BIGINT NOT NULL,
    at BIGINT NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (table_id, entry)
);

CREATE TABLE service_clock (now BIGINT NOT NULL);
INSERT INTO service_clock (now) VALUES (0);

-- The rest follows from table_log, and changes in the same transaction.

CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    -- Null once a newer table has taken it over.
    code TEXT UNIQUE,
    kind TEXT NOT NULL,
    phase TEXT NOT NULL,
    -- 1 while the table is as good as new to its host.
    fresh BIGINT NOT NULL,
    host_id BIGINT NOT NULL,
    guest_id BIGINT,
    computer TEXT,
    changed_at BIGINT NOT NULL
);
CREATE INDEX tables_by_host ON tables (host_id) WHERE phase <> 'closed';
CREATE INDEX tables_by_guest ON tables (guest_id) WHERE phase <> 'closed';
CREATE INDEX tables_closed ON tables (changed_at) WHERE phase = 'closed';

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    record TEXT NOT NULL
);

-- A row for each person in each game.
CREATE TABLE played (
    account_id BIGINT NOT NULL,
    game_id TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    side TEXT NOT NULL,
    opponent_id BIGINT,
    computer TEXT,
    PRIMARY KEY (account_id, game_id)
);
CREATE INDEX played_by_time ON played (account_id, ended_at);

-- Results at private tables, once from each side.
CREATE TABLE scores (
    account_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, rival_id)
);
