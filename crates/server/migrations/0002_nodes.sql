-- The clock reads `now` at the time `ticked_at`, and runs on from there for a second at most.
ALTER TABLE service_clock ADD COLUMN ticked_at BIGINT NOT NULL DEFAULT 0;
-- Drawn at random by the first node, to tell this installation's names in Redis from another's.
ALTER TABLE service_clock ADD COLUMN installation BIGINT NOT NULL DEFAULT 0;

-- Accounts that have lately lost a sign-in, so that every node can hang up on its sockets.
CREATE TABLE sign_outs (
    account_id BIGINT PRIMARY KEY,
    -- On the service clock.
    at BIGINT NOT NULL
);
CREATE INDEX sign_outs_by_time ON sign_outs (at);

CREATE INDEX sessions_by_age ON sessions (created_at);
