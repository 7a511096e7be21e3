format: 1
id: test
title: Made-up contest
duration: 2h
freeze: 2h
scoring: ioi
penalty: 20m
practice: false
languages: [c, python]
limits: {source: 64KiB, submissions_per_minute: 30}
problems:
  - {label: A, path: sum, color: "#f5b81c"}
teams:
  - ada
  - {user: bo, name: Night Owls, affiliation: Example College}
