-- 1 while the table counts among its players' slow games, which have a limit of their own.
ALTER TABLE tables ADD COLUMN is_slow BIGINT NOT NULL DEFAULT 0;
-- The position of a slow game that is being played, as JSON, so that a list reads no log.
ALTER TABLE tables ADD COLUMN slow_game TEXT;
-- The scheduler loads each game with no clock once, and fills in those two columns.
UPDATE tables SET deadline = 0 WHERE turn_account IS NOT NULL;

-- The group that the table's games are played in.
ALTER TABLE tables ADD COLUMN group_id BIGINT;
CREATE INDEX tables_by_group ON tables (group_id) WHERE group_id IS NOT NULL AND phase = 'playing';

-- The group and the tournament that the game was played in, as JSON. Null if there is neither.
ALTER TABLE games ADD COLUMN context TEXT;
