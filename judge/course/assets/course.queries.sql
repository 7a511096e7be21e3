-- name: setup
SELECT json FROM setup;

-- name: save_setup
INSERT OR REPLACE INTO setup VALUES (1, ?);

-- name: latest_work
SELECT id, max(version) AS version, bundle, json FROM work GROUP BY id ORDER BY id;

-- name: versions
SELECT * FROM work WHERE id = ? ORDER BY version;

-- name: save_work
INSERT OR REPLACE INTO work VALUES (?, ?, ?, ?);

-- name: files
SELECT name, contents FROM file WHERE bundle = ? ORDER BY position;

-- name: file_names
SELECT name FROM file WHERE bundle = ? ORDER BY position;

-- name: add_file
INSERT OR IGNORE INTO file VALUES (?, ?, ?, ?);

-- name: outcome
SELECT * FROM outcome WHERE id = ? AND bundle = ?;

-- name: outcome_key
SELECT terms, key FROM outcome WHERE id = ? AND bundle = ?;

-- name: save_outcome
INSERT OR REPLACE INTO outcome VALUES (?, ?, ?, ?, ?);

-- name: distrust_outcomes
UPDATE outcome SET key = '';

-- name: replace_fingerprint
UPDATE outcome SET terms = ? WHERE terms = ?;

-- name: decisions
SELECT *, number IN (SELECT target FROM decision WHERE kind = 'undo') AS is_undone
FROM decision ORDER BY number;

-- name: add_decision
INSERT INTO decision VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number;

-- name: contents
-- A decision never changes, so its number stands for it.
SELECT json AS text FROM setup
UNION ALL SELECT * FROM (SELECT id || bundle || json FROM work ORDER BY id, version)
UNION ALL SELECT * FROM (SELECT bundle || terms || json FROM outcome ORDER BY id, bundle)
UNION ALL SELECT max(number) FROM decision;

-- name: shown
SELECT * FROM shown;

-- name: save_shown
INSERT OR REPLACE INTO shown VALUES (?, ?);

-- name: written
SELECT path FROM written;

-- name: add_written
INSERT OR IGNORE INTO written VALUES (?);

-- name: remove_written
DELETE FROM written WHERE path = ?;
