-- 1 from when a recovery code is issued until a browser confirms that it has shown it.
ALTER TABLE accounts ADD COLUMN recovery_unconfirmed BIGINT NOT NULL DEFAULT 0;
-- The code that the unconfirmed one replaces. It stays valid until the confirmation.
ALTER TABLE accounts ADD COLUMN previous_recovery_hash TEXT;
-- The unconfirmed code, encrypted with the session's token, which is not stored.
ALTER TABLE sessions ADD COLUMN encrypted_recovery_code TEXT;

-- The readiness probe commits an update to this row.
CREATE TABLE write_probe (written_at BIGINT NOT NULL);
INSERT INTO write_probe (written_at) VALUES (0);

-- The hashed files of recent builds, so that any node can serve a page from any other.
CREATE TABLE shared_assets (
    path TEXT PRIMARY KEY,
    content_type TEXT NOT NULL,
    gzip_base64 TEXT NOT NULL,
    published_at BIGINT NOT NULL
);
