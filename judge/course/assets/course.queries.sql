-- name: setup
SELECT json FROM setup;

-- name: save_setup
INSERT OR REPLACE INTO setup VALUES (1, ?);

-- name: latest_work
SELECT id, max(version) AS version, bundle, json FROM work GROUP BY id ORDER BY id;

-- name: latest_version
SELECT * FROM work WHERE id = ? ORDER BY version DESC LIMIT 1;

-- name: version
SELECT * FROM work WHERE id = ? AND version = ?;

-- name: count_with_work
SELECT count(DISTINCT id) AS count FROM work;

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
SELECT * FROM current_decision ORDER BY number;

-- name: decisions_about
SELECT * FROM current_decision WHERE id = ? ORDER BY number;

-- name: add_decision
INSERT INTO decision VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
RETURNING number;

-- name: saved_comments
SELECT max(revision) AS revision, id, criterion, text, deduction, who, made
FROM saved_comment GROUP BY id ORDER BY id;

-- name: save_comment
INSERT INTO saved_comment
SELECT NULL, iif(?1 > 0, ?1, coalesce(max(id), 0) + 1), ?2, ?3, ?4, ?5, ?6 FROM saved_comment
RETURNING id;

-- name: outside_changes
PRAGMA data_version;

-- name: contents
-- A decision never changes, so its number stands for it.
SELECT json AS text FROM setup
UNION ALL SELECT * FROM (SELECT id || bundle || json FROM work ORDER BY id, version)
UNION ALL SELECT * FROM (SELECT bundle || terms || json FROM outcome ORDER BY id, bundle)
UNION ALL SELECT max(number) FROM decision
UNION ALL SELECT max(revision) FROM saved_comment;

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
