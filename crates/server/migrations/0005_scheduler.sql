-- On the service clock: no timeout of the table is due before this. Null once it is closed.
ALTER TABLE tables ADD COLUMN deadline BIGINT;
-- The account that is to move in a game with no real-time clock.
ALTER TABLE tables ADD COLUMN turn_account BIGINT;
-- The length of the table's log when an append last wrote this row.
ALTER TABLE tables ADD COLUMN entry_count BIGINT NOT NULL DEFAULT 0;
-- The scheduler loads each open table once, and stores its real deadline.
UPDATE tables SET deadline = 0 WHERE phase <> 'closed';
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tables_by_turn ON tables (turn_account) WHERE turn_account IS NOT NULL;

-- As "5+5", "3d" or "unlimited". Null for a game that was stored before this column existed.
ALTER TABLE games ADD COLUMN time_control TEXT;
-- Games whose players have all deleted their accounts.
DELETE FROM games WHERE id IN (SELECT id FROM games EXCEPT SELECT game_id FROM played);

-- Committed log entries that may not be in table_log yet: one row for each commit, holding a JSON
-- array of [table_id, entry, at, events].
CREATE TABLE log_buffer (
    id BIGINT PRIMARY KEY,
    entries TEXT NOT NULL
);

-- When each of an account's quotas will be full again. A missing row means that both are full.
CREATE TABLE account_quotas (
    account_id BIGINT PRIMARY KEY,
    storage_full_at BIGINT NOT NULL,
    walkouts_full_at BIGINT NOT NULL
);

-- Side effects of committed entries. A consumer deletes a row once it has handled it.
CREATE TABLE outbox (
    id TEXT PRIMARY KEY,
    message TEXT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX outbox_by_time ON outbox (due_at);
