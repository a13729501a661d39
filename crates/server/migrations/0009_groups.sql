CREATE TABLE player_groups (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    link_token TEXT NOT NULL UNIQUE,
    -- The default rules and time control, in the JSON of a table's log.
    settings TEXT NOT NULL
);

CREATE TABLE group_members (
    group_id BIGINT NOT NULL REFERENCES player_groups (id) ON DELETE CASCADE,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- 'owner', 'admin' or 'member'.
    role TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (group_id, account_id)
);
CREATE INDEX group_members_by_account ON group_members (account_id);

-- Removed members, for whom the group's current link does not work.
CREATE TABLE group_removals (
    group_id BIGINT NOT NULL REFERENCES player_groups (id) ON DELETE CASCADE,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    PRIMARY KEY (group_id, account_id)
);
CREATE INDEX group_removals_by_account ON group_removals (account_id);

-- Glicko-2 ratings. Their three numbers are in millionths.
CREATE TABLE ratings (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- A rule set's id, or 'group:' and `group_id`.
    pool TEXT NOT NULL,
    group_id BIGINT REFERENCES player_groups (id) ON DELETE CASCADE,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, pool)
);
CREATE INDEX ratings_by_group ON ratings (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX ratings_by_strength ON ratings (pool, rating) WHERE deviation <= 110000000;

-- What each game did to each rating, in whole points.
CREATE TABLE rating_changes (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    game_id TEXT NOT NULL,
    pool TEXT NOT NULL,
    group_id BIGINT REFERENCES player_groups (id) ON DELETE CASCADE,
    -- From 1, among this account's games in the pool.
    game_number BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    -- 'win', 'draw' or 'loss'.
    score TEXT NOT NULL,
    -- 1 for a game from the lobby or quick match.
    is_public BIGINT NOT NULL,
    rating_before BIGINT NOT NULL,
    rating_after BIGINT NOT NULL,
    is_provisional BIGINT NOT NULL,
    PRIMARY KEY (account_id, game_id, pool)
);
CREATE UNIQUE INDEX rating_changes_in_order ON rating_changes (account_id, pool, game_number);
CREATE INDEX rating_changes_by_group ON rating_changes (group_id, ended_at)
    WHERE group_id IS NOT NULL;
