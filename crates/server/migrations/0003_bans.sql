ALTER TABLE accounts ADD COLUMN banned_at BIGINT;
