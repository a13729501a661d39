CREATE TABLE tournaments (
    -- A multiple of 2^20. The table of a game has this id plus the game's number.
    id BIGINT PRIMARY KEY,
    -- The secret in its link.
    token TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    organiser_id BIGINT NOT NULL,
    group_id BIGINT REFERENCES player_groups (id) ON DELETE CASCADE,
    -- The rules and clock, as JSON.
    settings TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    starts_at BIGINT,
    -- Every change compares and increments it.
    revision BIGINT NOT NULL,
    -- The schedule, phase, seeding and corrections, as JSON.
    header TEXT NOT NULL,
    -- When the scheduler next has to look at it.
    due_at BIGINT,
    ended_at BIGINT,
    -- The format, phase and number of entrants, as JSON, so that a list reads no header.
    summary TEXT NOT NULL,
    winner_id BIGINT
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_group ON tournaments (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX tournaments_by_winner ON tournaments (winner_id) WHERE winner_id IS NOT NULL;
CREATE INDEX tournaments_by_due_time ON tournaments (due_at) WHERE due_at IS NOT NULL;

-- The entrants of each header, by account.
CREATE TABLE tournament_entrants (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    is_withdrawn BIGINT NOT NULL,
    PRIMARY KEY (account_id, tournament_id)
);
CREATE INDEX tournament_entrants_by_tournament ON tournament_entrants (tournament_id);

CREATE TABLE tournament_matches (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round_index BIGINT NOT NULL,
    board_index BIGINT NOT NULL,
    -- The tournament's revision when this row last changed.
    revision BIGINT NOT NULL,
    -- The players and games, as JSON.
    state TEXT NOT NULL,
    PRIMARY KEY (tournament_id, round_index, board_index)
);
CREATE INDEX tournament_matches_by_revision ON tournament_matches (tournament_id, revision);
