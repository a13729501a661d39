-- Each consumer of the outbox claims only the rows of its own topic.
ALTER TABLE outbox ADD COLUMN topic TEXT NOT NULL DEFAULT 'scores';
-- Orders a claim, and distinguishes a row from a later one that has replaced it.
ALTER TABLE outbox ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;
-- How many times the row has been claimed.
ALTER TABLE outbox ADD COLUMN attempt_count BIGINT NOT NULL DEFAULT 0;
DROP INDEX outbox_by_time;
CREATE INDEX outbox_by_topic ON outbox (topic, due_at);

-- The installation's VAPID key pair, as base64url of PKCS #8. The first node inserts the only row.
CREATE TABLE push_key (
    id BIGINT PRIMARY KEY,
    private_key TEXT NOT NULL
);

-- A browser's Web Push subscription, which ends with its session.
CREATE TABLE push_subscriptions (
    id BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE REFERENCES sessions (token_hash) ON DELETE CASCADE,
    account_id BIGINT NOT NULL,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    -- The site's origin as that browser sees it: the VAPID subject.
    origin TEXT NOT NULL,
    -- A JSON array of the notification kinds that are switched off.
    disabled_kinds TEXT NOT NULL
);
CREATE INDEX push_subscriptions_by_account ON push_subscriptions (account_id);

CREATE TABLE challenges (
    -- Also the id of the table that accepting it opens.
    id BIGINT PRIMARY KEY,
    challenger_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    recipient_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- The rules and time control, in the JSON of a table's log.
    settings TEXT NOT NULL,
    group_id BIGINT,
    -- 'pending', 'accepted', 'declined' or 'withdrawn'.
    status TEXT NOT NULL,
    -- Until then it is being accepted, and cannot be declined or withdrawn.
    locked_until BIGINT NOT NULL DEFAULT 0,
    expires_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id);
CREATE INDEX challenges_by_recipient ON challenges (recipient_id);
CREATE INDEX challenges_by_expiry ON challenges (expires_at);

CREATE TABLE blocks (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    blocked_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    PRIMARY KEY (account_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
