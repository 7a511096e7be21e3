# A contest. Run it with:
#
#   nonet serve configs/contest.yaml --data friday
#
# then log in as "jury", with the password in friday/credentials.csv, and press Start.
# docs/contests.md has the whole story. Only `duration` and `problems` are required.
format: 1

id: practice              # its name in the API; a data folder belongs to one id
title: Friday practice

# Without `start`, the jury presses Start. With no offset, it is this machine's time.
# start: 2027-01-15T18:00:00+01:00
duration: 2h
freeze: 30m               # the public scoreboard hides verdicts for this last stretch

scoring: icpc             # problems solved, then minutes. Or ioi: the best points in each group
penalty: 20m              # icpc: for each rejected try before a solution

practice: false           # true: teams see findings and hints at once
warm: false               # true: quicker judging, in which some times are estimates

# languages: [c, cpp, python, java]     # default: every one that is installed

limits:
  source: 256KiB
  submissions_per_minute: 20            # for each team

# A path is a problem's folder or a package, from this file, or a bundled problem's name.
# follow_links: ..        # packages may have links to other files in this folder
problems:
  - {label: A, path: sudoku-checker}
  - {label: B, path: sudoku-solver}     # has its own checker
  - {label: C, path: heavy-coin, color: "#f5b81c"}    # interactive

# User names; or maps; or the name of a CSV file with the columns user, name and affiliation.
# The jury can add more while the server runs. These are made up.
teams:
  - ada
  - bo
  - {user: owls, name: Night Owls, affiliation: Example College}
  # - {user: guest, hidden: true, extra_time: 30m, late_start: 10m}

# jury: [kim, lee]        # with accounts of their own, so that the log says who did what
