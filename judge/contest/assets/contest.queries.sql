-- name: contest
SELECT * FROM contest;

-- name: set_contest
INSERT INTO contest (only_row, id, scoring) VALUES (1, ?1, ?2)
ON CONFLICT DO UPDATE SET id = ?1, scoring = ?2;

-- name: set_milestones
UPDATE contest SET starts = ?, freezes = ?, ends = ?, thawed = ?, finalised = ?, released = ?;

-- name: set_plan
UPDATE contest SET planned_start = ?, planned_duration = ?, planned_freeze = ?, penalty = ?;

-- name: teams
SELECT * FROM teams WHERE id != 'jury' ORDER BY rowid;

-- name: put_team
INSERT INTO teams (id, name, affiliation, is_hidden, is_disqualified, extra_time, late_start, is_listed)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, 0)
ON CONFLICT DO UPDATE SET name = ?2, affiliation = ?3, is_hidden = ?4, is_disqualified = ?5,
  extra_time = ?6, late_start = ?7;

-- name: set_listing
UPDATE teams SET is_listed = 1, listing = ? WHERE id = ?;

-- name: drop_idle_team
DELETE FROM teams WHERE id = ?1 AND NOT EXISTS (SELECT * FROM submissions WHERE team = ?1);

-- name: submissions
SELECT * FROM submissions LEFT JOIN final_scores ON submission = id ORDER BY id;

-- name: add_final_score
INSERT INTO final_scores VALUES (?, ?);

-- name: submission_by_key
SELECT id FROM submissions WHERE team = ? AND request_key = ?;

-- name: add_submission
INSERT INTO submissions (id, team, problem, language, entry_point, time, request_key)
VALUES (?, ?, ?, ?, ?, ?, nullif(?, ''));

-- name: set_rejudge
UPDATE submissions SET rejudge = ? WHERE id = ?;

-- name: add_file
INSERT INTO files (submission, name, contents) VALUES (?, ?, ?);

-- name: files
SELECT name, contents FROM files WHERE submission = ? ORDER BY rowid;

-- name: judgements
SELECT submission, number, status, verdict, points, started, ended, slowest, is_by_hand,
  is_explained, score
FROM judgements;

-- name: add_judgement
INSERT INTO judgements VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: set_status
UPDATE judgements SET status = ? WHERE submission = ? AND status = ?;

-- name: explain
UPDATE judgements SET is_explained = 1, report = coalesce(nullif(?, ''), report)
WHERE submission = ? AND number = ?;

-- name: report
SELECT report FROM judgements WHERE submission = ? AND number = ?;

-- name: clarifications
SELECT * FROM clarifications ORDER BY id;

-- name: put_clarification
REPLACE INTO clarifications VALUES (?, ?, ?, ?, ?, ?, ?);

-- name: log
SELECT * FROM log ORDER BY rowid;

-- name: add_log_entry
INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?);
