-- A judgement's score is no longer always the sum of its groups' points.

ALTER TABLE judgements ADD COLUMN score REAL NOT NULL DEFAULT 0;

UPDATE judgements SET score = (SELECT round(total(value), 2) FROM json_each(points));
