-- name: unlist_assignments
UPDATE assignment SET position = NULL;

-- name: list_assignment
INSERT INTO assignment VALUES (?1, ?2, NULL) ON CONFLICT DO UPDATE SET position = ?2 RETURNING id;

-- name: listed_assignments
SELECT id FROM assignment WHERE position IS NOT NULL ORDER BY position;

-- name: released
SELECT released FROM assignment WHERE id = ?;

-- name: set_released
UPDATE assignment SET released = ? WHERE id = ?;

-- name: forget_roster
UPDATE student SET source = NULL WHERE source = 'roster';

-- name: enrol
INSERT INTO student VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?2, source = ?3 RETURNING id;

-- name: remove_added
UPDATE student SET source = NULL WHERE id = ? AND source = 'added';

-- name: students
SELECT * FROM student WHERE source IS NOT NULL ORDER BY id;

-- name: student
SELECT * FROM student WHERE id = ? AND source IS NOT NULL;

-- name: requests
SELECT * FROM regrade_request WHERE assignment = ? ORDER BY answer <> '', number;

-- name: requests_of
SELECT * FROM regrade_request WHERE assignment = ? AND student = ? ORDER BY number;

-- name: add_request
INSERT INTO regrade_request (assignment, student, text, made) VALUES (?, ?, ?, ?);

-- name: answer_request
UPDATE regrade_request SET answer = ?, answered_by = ? WHERE number = ?;
