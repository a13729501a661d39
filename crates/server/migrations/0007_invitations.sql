-- The key that signs invitation tokens, in hexadecimal. The first node inserts the only row.
CREATE TABLE invitation_key (
    id BIGINT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- A row for each account whose name starts with '~'. Its password and recovery hashes are empty.
CREATE TABLE anonymous_accounts (
    account_id BIGINT PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    -- When it last opened a page, to within a day.
    active_at BIGINT NOT NULL,
    -- The table whose invitation it last accepted. It may use that code even without a seat.
    invited_table_id BIGINT NOT NULL,
    -- The secret that signs another browser in, and the hash of the idempotency key that used it.
    handover_hash TEXT UNIQUE,
    handover_expires_at BIGINT,
    handover_claim TEXT
);
CREATE INDEX anonymous_accounts_by_activity ON anonymous_accounts (active_at);
