# A course's whole term, for `nonet serve term.yaml --data spring`. See docs/term.md.
# After a change here or in the roster, start the server again. Nothing is lost.
format: 1
title: Programming 1

# A CSV or .xlsx file with the columns ID and Name, from this file's folder. A student's user name
# is their ID. Use an ID that your LMS's gradebook has too.
roster: ../examples/roster.csv

# The user "staff" is always there. With an account each, marks show who gave them.
staff: [assistant1, assistant2]

# The most that one hand-in may hold, from 1KiB to 16MiB.
size_limit: 1MiB

# From here to "assignments", each key is a default. An assignment's own key replaces it whole.
# Any key of course.yaml can stand here too, such as languages, flags and banned.
zone: Europe/Oslo
late:
  penalty: 10%
  per: day
  free_days: 3      # for each student, over the whole term; late work uses them by itself

# With true, students see findings, such as a small failing input, as soon as they hand in.
# With false, they see them when you release the results.
early_findings: false

assignments:
  - id: week3                   # it names the folder, so keep it once work has come
    problem: sudoku-checker     # a bundled problem, or a path from this file's folder
    opens: 2026-01-08           # before this, students see only its title and its times
    deadline: 2027-01-15 23:59

  - id: week4
    title: The solver           # the default is the problem's title
    problem: sudoku-solver
    opens: 2027-01-15 12:00
    deadline: 2027-01-22 23:59
    closes: 2027-01-29          # no work after this day; the default is until you release
    tries: 10                   # the default is any number
    early_findings: true
